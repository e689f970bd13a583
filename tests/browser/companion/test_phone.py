"""What the companion asks of a phone."""

import pytest
from playwright.sync_api import expect
from support.browser_companion import after_the_bets


@pytest.mark.one_device
def test_the_screen_is_kept_awake_where_the_browser_allows_it(open_phone, server):
    phone = open_phone(server.url)
    phone.page.evaluate("""() => {
        const note = (state) => { document.body.dataset.lock = state; };
        navigator.wakeLock.request = async () => (note("held"), { release: () => note("free") });
    }""")
    after_the_bets(phone)
    phone.start()
    expect(phone.page.locator("body")).to_have_attribute("data-lock", "held")
    expect(phone.page.get_by_text(phone.text("play.may_sleep"))).to_have_count(0)
    phone.press("/common.home", "link")
    expect(phone.page.locator("body")).to_have_attribute("data-lock", "free")


def test_the_first_load_is_small_and_has_no_3d_table(phone):
    after_the_bets(phone)
    phone.start()
    phone.page.evaluate("document.fonts.ready")
    files = phone.page.evaluate("""() => ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type))
        .filter((file) => !file.name.includes("/api/"))
        .map((file) => [file.name, file.transferSize])""")
    assert sum(name.endswith(".woff2") and size > 0 for name, size in files) >= 2
    assert sum(size for _, size in files) < 150_000
    scripts = [name for name, _ in files if name.endswith(".js")]
    read = "(url) => fetch(url).then((answer) => answer.text())"
    assert scripts
    assert not any("WebGLRenderer" in phone.page.evaluate(read, url) for url in scripts)
