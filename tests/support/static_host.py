"""A plain host of static files, which knows nothing of the site, and can be made to fail."""

import threading
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def missing(_content):
    return None


def damaged(content):
    """One byte is wrong, and the length is right."""
    return content[:-1] + bytes([content[-1] ^ 1])


class StaticHost:
    """Use it in a `with`. It serves `folder` under any path that ends in `/polarity/`."""

    def __init__(self, folder):
        self.folder = Path(folder)
        """Set it to publish another version."""
        self.sent = []
        """The path of each file that was sent."""
        self.spoilt = {}
        """By a pattern of paths, what makes the bytes to send of the true ones. None is a 404."""
        self.cache_control = "max-age=600"
        """As on GitHub Pages, where a stale or damaged file stays in the browser's cache."""
        self.has_failed = False
        """Whether it has spoilt a file."""
        self.flowing = threading.Event()
        """While it is clear, each of the engine's files stops half way."""
        self.flowing.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.origin}/games/polarity/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.flowing.set()
        self._server.shutdown()
        self._server.server_close()

    def content(self, path):
        file = self.folder / path
        content = file.read_bytes() if file.is_file() else None
        for pattern, spoil in list(self.spoilt.items()):
            if content and fnmatch(path, pattern):
                content, self.has_failed = spoil(content), True
        return content


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        _, is_inside, path = self.path.partition("?")[0].partition("/polarity/")
        path = path or "index.html"
        content = host.content(path) if is_inside else None
        if content is None:
            self.send_error(404)
            return
        host.sent.append(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", host.cache_control)
        self.end_headers()
        half = len(content) // 2
        try:
            self.wfile.write(content[:half])
            if path.startswith("engine/"):
                host.flowing.wait()
            self.wfile.write(content[half:])
        except ConnectionError:
            pass  # The page has gone.

    def log_message(self, *_):
        pass
