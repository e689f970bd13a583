import httpx
import pytest
from playwright.sync_api import sync_playwright
from support.browser import DESKTOP, PHONE, SMALL, launch, open_page
from support.browser_screen import Screen
from support.forked_server import ForkedServer
from support.server import PLAIN_HTTP


@pytest.fixture(scope="module")
def server():
    with ForkedServer("--seed", 1986) as running:
        yield running


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, **PLAIN_HTTP) as client:
        yield client


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        launched = launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def open_screen(browser, server):
    """Opens the home page, or the link `at`, in a browser of its own. Any error fails the test.

    It is played by mouse, with `phone` by touch, or with `kind=KeyboardScreen` by keys alone.
    """
    errors, screens = [], []

    def open_one(*, phone=False, small=False, language="en", at=None, kind=Screen, **options):
        device = PHONE if phone else SMALL if small else DESKTOP
        page = open_page(browser, at or server.url, errors, locale=language, **device | options)
        screens.append(kind(page, server.url, language=language, touch=phone))
        return screens[-1]

    yield open_one
    for screen in screens:
        screen.close()
    assert errors == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
