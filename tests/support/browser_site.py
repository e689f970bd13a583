"""The static site where a test would have a server: the page's own worker answers for it."""

from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
from support.browser import PATIENCE, open_page
from support.browser_host import tab
from support.browser_screen import Screen
from support.static_host import StaticHost

HOOK = Path(__file__).with_name("site_hook.js").read_text("utf-8")
# A first request waits for the engine to start, which WebKit does slowly on a loaded machine.
ASK = f"""(request) => Promise.race([
    site.ask(request),
    new Promise((_, fail) => setTimeout(fail, {5 * PATIENCE}, new Error("No answer came"))),
])"""
# The copy for offline use has tests of its own, and here would only cost time.
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker;"


class ThroughTheWorker(httpx.BaseTransport):
    """`evaluate` calls a function in a page that has the `HOOK`, with one argument."""

    def __init__(self, evaluate):
        self._evaluate = evaluate

    def handle_request(self, request):
        target = request.url.raw_path.decode()
        asked = {
            "method": request.method,
            "path": target[target.index("/api/") :],
            "content": b64encode(request.read()).decode(),
        }
        if token := request.headers.get("Authorization"):
            asked["token"] = token.removeprefix("Bearer ")
        answer = self._evaluate(ASK, asked)
        headers = {"Content-Type": answer["type"]}
        return httpx.Response(
            answer["status"], headers=headers, content=b64decode(answer["content"])
        )


def client_of(page):
    return httpx.Client(base_url="http://site", transport=ThroughTheWorker(page.evaluate))


def on_site(page, url, kind=Screen, **options):
    """A screen for a page of the site that has the `HOOK`."""
    screen = kind(page, url, transport=ThroughTheWorker(page.evaluate), **options)
    page.expose_function("overheard", screen.overhear)
    return screen


class HookedHost(StaticHost):
    """It puts the `HOOK` into the page, which works in any browser."""

    def __init__(self, folder, seed):
        super().__init__(folder)
        self._hook = f"window.siteSeed = {seed}; {NO_OFFLINE_COPY}\n{HOOK}".encode()

    def content(self, path):
        if path == "hook.js":
            return self._hook
        content = super().content(path)
        if path == "index.html":
            return content.replace(b"<script", b'<script src="hook.js"></script><script', 1)
        return content


class Site:
    """Use it in a `with`, in place of a `Server`. Its client reaches the latest screen.

    A table may be laid before any screen is open. The same host then runs in this process, and
    its games come to the screen in a backup file.
    """

    def __init__(self, folder, seed=1986):
        self._seed, self._exits = seed, ExitStack()
        self.host = self._exits.enter_context(HookedHost(folder, seed))
        self.url = self.public_url = self.host.url.rstrip("/")
        self._latest, self._has_table = None, False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._exits.close()

    def client(self):
        return httpx.Client(base_url="http://site", transport=httpx.MockTransport(self._answer))

    def open(self, browser, at, errors, device, kind=Screen, **options):
        at = self.host.url if at == self.url else at
        backup = self.client().post("/api/backup", json={}) if self._has_table else None
        page = open_page(browser, self.host.url if backup else at, errors, **device)
        if backup:
            client_of(page).put("/api/backup", content=backup.content).raise_for_status()
            page.goto(at)
        self._latest = ThroughTheWorker(page.evaluate).handle_request
        return on_site(page, self.url, kind, **options)

    def follow(self, driver):
        """From now on, the client reaches the page that this Selenium driver shows."""

        def evaluate(function, argument):
            return driver.execute_script(f"return ({function})(arguments[0])", argument)

        driver.set_script_timeout(6 * PATIENCE / 1000)
        self._latest = ThroughTheWorker(evaluate).handle_request

    def _answer(self, request):
        self._latest, self._has_table = self._latest or self._in_this_process(), True
        return self._latest(request)

    def _in_this_process(self):
        # On a thread, since Playwright has this one's event loop.
        thread, opening = self._exits.enter_context(ThreadPoolExecutor(1)), tab(seed=self._seed)
        opened = thread.submit(opening.__enter__).result()
        self._exits.callback(lambda: thread.submit(opening.__exit__, None, None, None).result())
        return lambda request: thread.submit(opened.answer, request).result()


def open_on(host, browser, at, errors, device, kind=Screen, **options):
    """A screen in a browser of its own, whether `host` is a `Server` or a `Site`."""
    if isinstance(host, Site):
        return host.open(browser, at, errors, device, kind, **options)
    return kind(open_page(browser, at, errors, **device), host.url, **options)
