"""A new version is published while a game is under way."""

import base64
import hashlib
import shutil

import pytest
from playwright.sync_api import expect
from support.browser_companion import after_the_bets
from support.static_host import damaged

# Resolves to what became of the version that the host has now.
LOOK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
    return worker?.state ?? "redundant";
}"""


def names_of(content):
    """What the service worker's list holds of a file: its revision and its hash."""
    digest = hashlib.sha256(content).digest()
    return digest[:8].hex(), base64.b64encode(digest).decode()


@pytest.fixture
def next_version(site_folder, tmp_path):
    """Its page and its manifest say "Polarity 2"."""
    folder = shutil.copytree(site_folder, tmp_path / "site")
    worker = (folder / "sw.js").read_text("utf-8")
    for file in (folder / "index.html", folder / "manifest.json"):
        old = file.read_bytes()
        file.write_bytes(old.replace(b"Polarity", b"Polarity 2"))
        for before, after in zip(names_of(old), names_of(file.read_bytes()), strict=True):
            assert before in worker
            worker = worker.replace(before, after)
    (folder / "sw.js").write_text(worker, "utf-8")
    return folder


def versions_served(page):
    return page.evaluate("""() => Promise.all(["index.html", "manifest.json"].map(
        async (file) => (await (await fetch(file)).text()).includes("Polarity 2") ? 2 : 1
    ))""")


def test_it_comes_whole_waits_on_the_home_page_and_the_game_goes_on(visit, host, next_version):
    visitor = visit()
    page, phone, offer = visitor.page, visitor.companion, visitor.control("site.update.accept")
    visitor.wait_for_offline_copy()
    after_the_bets(phone)
    phone.start()
    page.evaluate("window.isTheSamePage = true")

    host.folder, host.spoilt["manifest.json"] = next_version, damaged
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert versions_served(page) == [1, 1]
    host.spoilt.clear()
    host.sent.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert versions_served(page) == [1, 1]
    assert set(host.sent) <= {"sw.js", "index.html", "manifest.json"}
    before = phone.tell("play.next")
    expect(offer).to_have_count(0)

    other_tab = page.context.new_page()
    other_tab.add_init_script("delete globalThis.WebAssembly")  # It then starts no engine.
    other_tab.goto(host.url)
    visitor.go_home()
    visitor.activate(offer)
    visitor.sees("site.update.other_tabs")
    assert page.evaluate("window.isTheSamePage")
    other_tab.close()

    visitor.lose_network(host)
    with page.expect_navigation():
        offer.click()
    assert versions_served(page) == [2, 2]
    visitor.activate(page.get_by_role("link", name="Philippe"))
    assert phone.in_step()["turn"] == before["turn"]
    assert phone.tell("play.next")["turn"]["number"] == before["turn"]["number"] + 1


@pytest.mark.full
def test_a_copy_that_was_damaged_on_its_way_is_said_to_have_failed_and_is_made_again(visit, host):
    host.spoilt["assets/room-*.js"] = damaged
    visitor = visit()
    visitor.open_backups()
    visitor.sees("site.offline.failed")
    host.spoilt.clear()
    visitor.press("site.retry")
    visitor.sees("site.offline.ready")
