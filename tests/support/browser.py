"""Finding a browser, and opening pages that may not go wrong unnoticed."""

import os
import shutil

from playwright.sync_api import expect
from support.browser_drawing import HOLD_BACK_PAINT

PATIENCE = 60_000  # ms, for a loaded machine
HOME_NETWORK_NAME = "polarity.test"  # Unlike localhost, it makes the page no secure context.

# The first has no window to keep up, and is much the cheapest.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

FLAGS = (
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",  # with no GPU, it would be emulated
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-audio-output",
    "--audio-buffer-size=8192",  # Even unheard, sound is mixed, a buffer at a time.
    "--no-first-run",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
    "--no-proxy-server",
)

DESKTOP = {"viewport": {"width": 1100, "height": 720}}
SMALL = {"viewport": {"width": 400, "height": 620}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE)


def find_browser():
    """A path, or None for Playwright's own, which says how to install it if it is missing."""
    on_path = map(shutil.which, BROWSERS)
    return os.environ.get("POLARITY_BROWSER") or next(filter(None, on_path), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)


def open_page(browser, url, errors, **options):
    """What goes wrong on the page, a breach of its security policy too, is added to `errors`."""
    context = browser.new_context(**{"reduced_motion": "reduce", **options})
    context.set_default_timeout(PATIENCE)
    context.add_init_script(HOLD_BACK_PAINT)
    page = context.new_page()

    def note(message):
        # The browser logs each refused request, and refusals are part of the game.
        is_asked = any(part in message.location["url"] for part in ("/api/", "/healthz"))
        refusal = message.text.startswith("Failed to load") and is_asked
        # So is a socket that waits for the server to come back.
        retry = message.text.startswith("WebSocket connection to")
        if message.type == "error" and not refusal and not retry:
            errors.append(message.text)

    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", note)
    page.goto(url)
    return page
