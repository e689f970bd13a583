import pytest
from support.browser import PHONE, open_page
from support.browser_app import Visitor
from support.browser_site import HOOK, on_site
from support.static_host import StaticHost


@pytest.fixture
def host(site_folder):
    with StaticHost(site_folder) as running:
        yield running


@pytest.fixture
def visit(browser, host):
    """Opens the site, just as it was built, on a new phone. Any error fails the test."""
    errors, visitors = [], []

    def open_one(at="", language="en", script=""):
        page = open_page(browser, "about:blank", errors, locale=language, **PHONE)
        page.context.add_init_script(f"window.siteSeed = 1986; {script}\n{HOOK}")
        visitors.append(on_site(page, host.url, Visitor, language=language, touch=True))
        page.goto(host.url + at)
        return visitors[-1]

    yield open_one
    for visitor in visitors:
        visitor.close()
    # The browser logs each file that a test withholds.
    assert [error for error in errors if not (host.has_failed and "Failed to load" in error)] == []
