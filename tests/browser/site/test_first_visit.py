"""What a visitor sees before the engine has come, and when it does not."""

import json

import pytest
from playwright.sync_api import expect
from support.browser_axe import serious_findings
from support.static_host import StaticHost, damaged, missing


def test_the_home_page_and_the_rules_show_while_the_bar_counts_what_has_come(visit, host):
    host.flowing.clear()
    visitor = visit()
    page = visitor.page
    expect(visitor.control("home.title", "heading")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_js_property("max", 1)
    page.wait_for_function("() => document.querySelector('progress').value > 0.499")
    # The host has sent half of each file.
    assert page.get_by_role("progressbar").evaluate("(bar) => bar.value") <= 0.5
    visitor.press("rules.open")
    expect(page.get_by_role("dialog").get_by_role("heading", level=3).first).to_be_visible()


def test_a_game_asked_for_early_starts_after_a_missing_and_a_damaged_download(visit, host):
    host.spoilt = {"engine/libraries-*": missing, "engine/numpy-*": damaged}
    visitor = visit()
    visitor.press("home.quick")
    visitor.sees("site.failed.network")
    del host.spoilt["engine/libraries-*"]
    visitor.press("site.retry")
    visitor.sees("site.failed.damaged")
    host.spoilt.clear()
    visitor.press("site.retry")
    expect(visitor.page.locator(".room.betting")).to_be_visible()
    expect(visitor.page.locator(".status-bar > *")).to_have_count(0)


@pytest.mark.full
def test_a_game_that_comes_late_waits_for_someone_who_has_gone_elsewhere(visit, host):
    host.flowing.clear()
    visitor = visit()
    page = visitor.page
    visitor.press("home.quick")
    visitor.press("home.tutorial", "link")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    host.flowing.set()
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith(':rooms'))")
    expect(visitor.control("tutorial.lean.title", "heading")).to_be_visible()
    visitor.go_home()
    expect(page.locator(".games li")).to_have_count(1)


@pytest.mark.parametrize("feature", ["WebAssembly", "String.prototype.isWellFormed"])
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_engine(visit, host, feature):
    visitor = visit(script=f"delete globalThis.{feature};")
    expect(visitor.page.get_by_role("alert")).to_contain_text(visitor.text("site.too_old"))
    expect(visitor.control("home.quick")).to_have_count(0)
    assert [path for path in host.sent if path.startswith("engine/")] == []


def test_a_page_whose_own_code_does_not_come_says_so(visit, host):
    host.spoilt["assets/index-*.js"] = missing
    visitor = visit()
    expect(visitor.page.get_by_role("alert")).to_contain_text(visitor.text("common.load_failed"))


def test_the_manifest_stays_under_the_sites_path_and_its_icons_are_as_large_as_it_says(visit, host):
    host.flowing.clear()
    page = visit().page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
    size_of = """async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
    }"""
    icons = json.loads(found["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert [page.evaluate(size_of, icon["src"]) for icon in icons] == [i["sizes"] for i in icons]


def test_play_with_friends_refuses_a_bare_code_and_follows_an_invitation(visit, host, tmp_path):
    host.flowing.clear()
    visitor = visit(language="fr")
    page = visitor.page
    visitor.press_in_more("home.friends")
    visitor.sees("site.friends.why")
    address = visitor.control("site.friends.address", "textbox")
    address.fill("abc def")
    visitor.press("site.friends.go")
    visitor.sees("site.errors.only_a_code")
    assert serious_findings(page) == []

    (tmp_path / "index.html").write_text("<link rel=icon href=data:,><h1>The host</h1>")
    with StaticHost(tmp_path) as friend:
        address.fill(f"Viens jouer : {friend.url}#/room/ABCDEF !")
        address.press("Enter")
        expect(page.get_by_role("heading")).to_have_text("The host")
        assert page.url == f"{friend.url}#/room/ABCDEF"
