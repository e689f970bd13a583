from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from support.browser import DESKTOP, PHONE, SMALL, launch
from support.browser_screen import Screen
from support.browser_site import Site, open_on
from support.forked_server import ForkedServer

RUNNING = pytest.StashKey()


def pytest_generate_tests(metafunc):
    """A test marked `one_device` runs on the static site too, under `full`."""
    if metafunc.definition.get_closest_marker("one_device"):
        site = pytest.param("site", marks=pytest.mark.full)
        metafunc.parametrize("server", ["server", site], indirect=True)


@pytest.fixture(scope="module")
def real_server():
    with ForkedServer("--seed", 1986) as running:
        yield running


@pytest.fixture
def server(request):
    """The file's server, or the static site in its place."""
    if getattr(request, "param", "server") == "server":
        yield request.getfixturevalue("real_server")
    else:
        with Site(request.getfixturevalue("site_folder")) as site:
            yield site


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client


@pytest.fixture(scope="module")
def browser(request):
    """One serves each run of browser tests, since it and its driver are slow to start."""
    stash = request.config.stash
    if RUNNING not in stash:
        with ExitStack() as exits:
            launched = exits.enter_context(launch(exits.enter_context(sync_playwright())))
            stash[RUNNING] = launched, exits.pop_all()
    launched, _ = stash[RUNNING]
    yield launched
    for context in launched.contexts:
        context.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """While Playwright runs, no other test can start an event loop."""
    try:
        return (yield)
    finally:
        is_last = not (nextitem and nextitem.path.is_relative_to(Path(__file__).parent))
        if is_last and RUNNING in item.config.stash:
            _, exits = item.config.stash[RUNNING]
            del item.config.stash[RUNNING]
            exits.close()


@pytest.fixture
def open_screen(browser, server):
    """Opens the home page, or the link `at`, in a browser of its own. Any error fails the test.

    It is played by mouse, with `phone` by touch, or with `kind=KeyboardScreen` by keys alone.
    """
    errors, screens = [], []

    def open_one(*, phone=False, small=False, language="en", at=None, kind=Screen, **options):
        device = PHONE if phone else SMALL if small else DESKTOP
        device = {"locale": language, **device, **options}
        look = {"kind": kind, "language": language, "touch": phone}
        screens.append(open_on(server, browser, at or server.url, errors, device, **look))
        return screens[-1]

    yield open_one
    for screen in screens:
        screen.close()
    assert errors == []


@pytest.fixture
def screen(open_screen):
    return open_screen()
