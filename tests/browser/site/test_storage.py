"""Nothing is lost on the static site, whatever becomes of a tab or of the browser's database."""

import json
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import Error, expect
from support.browser import PHONE
from support.browser_companion import AUTHORS_BETS, NAMES, in_play
from support.browser_host import SAMPLE
from support.browser_site import Site, on_site
from support.companion import Phone

DATABASE = "polarity:/games/polarity/:games"
OPEN = f"""new Promise((opened) => {{
    const request = indexedDB.open("{DATABASE}");
    request.onsuccess = () => opened(request.result);
}})"""
# A transaction lasts as long as it has requests, and every other one waits behind it.
HOLD = f"""async (name) => {{
    const games = await {OPEN};
    const store = games.transaction(name, "readwrite").objectStore(name);
    window.isHeld = true;
    const again = () => isHeld ? (store.count().onsuccess = again) : games.close();
    again();
}}"""
LOGS = f"""async () => {{
    const games = await {OPEN};
    const request = games.transaction("entries").objectStore("entries").getAll();
    games.close();
    return new Promise((read) => (request.onsuccess = () => read(request.result)));
}}"""
# The first version's layout, written out here so that a change to the site's cannot pass unseen.
AS_FIRST_STORED = f"""([page, games]) => new Promise((stored) => {{
    for (const [key, value] of Object.entries(page))
        localStorage["polarity:/games/polarity/:" + key] = JSON.stringify(value);
    const request = indexedDB.open("{DATABASE}", 1);
    request.onupgradeneeded = () => {{
        const rooms = request.result.createObjectStore("rooms");
        const entries = request.result.createObjectStore("entries");
        for (const {{ code, room, log }} of games) {{
            rooms.put(room, code);
            log.forEach((entry, position) => entries.put(entry, [code, position]));
        }}
    }};
    request.onsuccess = () => stored(request.result.close());
}})"""
# These run in the worker.
EXPECT_TRANSACTION = """(wanted) => {
    const transaction = IDBDatabase.prototype.transaction;
    self.begun = new Promise((resolve, fail) => {
        setTimeout(fail, 60000, "No transaction began");
        IDBDatabase.prototype.transaction = function (stores, mode, options) {
            if ((mode ?? "readonly") === wanted) resolve();
            return transaction.call(this, stores, mode, options);
        };
    });
}"""
CUT = """(times) => {
    self.cuts = times;
    self.uncut ??= IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...values) {
        if (cuts > 0 && cuts--) this.close();
        return uncut.apply(this, values);
    };
}"""
LOSE_THE_NEXT_CONFIRMATION = """() => {
    const listen = IDBTransaction.prototype.addEventListener;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
        if (this.mode !== "readwrite") return listen.call(this, type, listener);
        if (type !== "error") return;
        self.isLost = delete IDBTransaction.prototype.addEventListener;
        listen.call(this, "complete", listener);
    };
}"""
REFUSE = """() => {
    indexedDB.open = () => { throw new DOMException("Access is denied.", "SecurityError"); };
}"""


@pytest.fixture
def errors():
    noted = []
    yield noted
    assert noted == []


@pytest.fixture
def site(site_folder):
    with Site(site_folder) as opened:
        yield opened


@pytest.fixture
def open_phone(site, browser, errors):
    yield lambda at=site.url: site.open(browser, at, errors, PHONE, Phone, touch=True)
    for context in browser.contexts:
        context.close()


@pytest.fixture
def phone(site, open_phone):
    """In the first turn of a game with a real set."""
    table = in_play(site.client())
    opened = open_phone(f"{site.url}/#/room/{table.code}/seats/{'.'.join(table.tokens)}")
    opened.page.wait_for_url("**/real/room/*")
    opened.in_step()
    return opened


def another_tab(phone, site, address=None):
    page = phone.page.context.new_page()
    page.goto(address or phone.page.url)
    return on_site(page, site.url, Phone, touch=True)


def worker_of(phone):
    [worker] = phone.page.workers
    return worker


@contextmanager
def tapping_while_held(store, mode, *tabs):
    """Each tab tells a turn, and gets as far as a transaction in that mode, which must wait."""
    tabs[0].page.evaluate(HOLD, store)
    for tab in tabs:
        worker_of(tab).evaluate(EXPECT_TRANSACTION, mode)
        tab.press("play.leaned")
        worker_of(tab).evaluate("begun")
    yield
    tabs[0].page.evaluate("isHeld = false")


def shows(tab, version):
    expect(tab.page.locator("main")).to_have_attribute("data-version", str(version))


def actions_stored(phone):
    return [json.loads(entry)["action"]["type"] for entry in phone.page.evaluate(LOGS)]


def says(phone, trouble):
    bar = phone.page.locator(".status-bar")
    expect(bar).to_contain_text(phone.text(f"/site.trouble.{trouble}"))


def test_a_turn_is_saved_before_it_is_shown_and_two_tabs_tell_only_one(phone, site):
    other, heard = another_tab(phone, site), []
    before = other.in_step()["version"]
    phone.listeners.append(lambda message: heard.append(message["type"]))
    with tapping_while_held("entries", "readwrite", phone):
        assert (phone.view()["version"], "view" in heard) == (before, False)
    for tab in (phone, other):
        shows(tab, before + 1)
    assert "view" in heard

    # Both read the same game, so only the transaction that writes can tell who was second.
    with tapping_while_held("rooms", "readonly", phone, other):
        pass
    for tab in (phone, other):
        shows(tab, before + 2)
    view = other.tell("play.leaned")
    shows(phone, before + 3)
    assert phone.view() == view
    assert actions_stored(phone)[before:] == ["leaned"] * 3


@pytest.mark.full
def test_a_game_outlives_a_killed_tab(phone, site):
    view, address = phone.tell("play.leaned"), phone.page.url
    with phone.page.expect_event("crash"), suppress(Error):
        phone.page.goto("chrome://kill")
    assert another_tab(phone, site, address).in_step() == view


def test_storage_that_is_refused_full_or_cut_off_is_named_and_no_turn_is_lost(site, open_phone):
    phone = open_phone()
    page, session = phone.page, phone.page.context.new_cdp_session(phone.page)
    page.evaluate("() => site.hosting.then(() => {})")
    worker = worker_of(phone)
    worker.evaluate(REFUSE)
    phone.set_up(NAMES)
    phone.press("deal.done")
    says(phone, "storage_refused")

    # Before any write, since Chromium remembers for a while that there was room.
    session.send("Storage.overrideQuotaForOrigin", {"origin": site.host.origin, "quotaSize": 1})
    worker.evaluate("() => delete indexedDB.open")
    phone.press("deal.done")
    says(phone, "storage_full")
    session.send("Storage.overrideQuotaForOrigin", {"origin": site.host.origin})
    phone.deal()
    phone.bet_in_turn(AUTHORS_BETS)
    before = phone.start("faults")["version"]

    worker.evaluate(CUT, 1)
    phone.tell("play.leaned")
    assert worker.evaluate("cuts") == 0
    worker.evaluate(LOSE_THE_NEXT_CONFIRMATION)
    phone.tell("play.leaned")
    assert worker.evaluate("isLost")
    expect(page.locator(".status-bar .notice, .toast p")).to_have_count(0)

    worker.evaluate(CUT, 1000)
    phone.press("play.leaned")
    says(phone, "storage_lost")
    assert phone.in_step()["version"] == before + 2
    worker.evaluate(CUT, 0)
    phone.tell("play.leaned")
    assert actions_stored(phone)[before:] == ["leaned"] * 3


def test_what_the_first_version_stored_goes_on(site, open_phone):
    head, *games = map(json.loads, SAMPLE.read_bytes().splitlines())
    phone = open_phone(f"{site.url}/hook.js")
    phone.page.evaluate(AS_FIRST_STORED, [head["page"], games])
    phone.page.goto(site.host.url)
    expect(phone.page.locator(".games li")).to_have_count(len(games))
    phone.page.get_by_role("link", name="Philippe").click()
    phone.page.wait_for_url("**/real/room/*")
    assert phone.tell("play.leaned")["turn"]["number"] == 3
