"""What happened once on the mat is told once, by however many taps and phones."""

import time

import pytest
from playwright.sync_api import expect
from support.browser_companion import in_play, phone_at, playing_now
from support.browser_taps import centre_of, tap_at, tap_twice


@pytest.fixture
def tell_twice(open_phone, server):
    """Returns the view after a double tap, whose second lands once the first has been shown."""

    def tell(table, key, gap, ago=0, **values):
        phone = phone_at(open_phone, server, table, *table.tokens)
        version = phone.in_step()["version"]
        shown = phone.page.locator(f'main[data-version="{version + 1}"]')
        tap_twice(phone, phone.control(key, **values), gap, once=shown, ago=ago)
        view = phone.in_step()
        assert view["version"] == version + 1
        return view

    return tell


@pytest.mark.parametrize("gap", [80, 250])
@pytest.mark.one_device
def test_a_lean_is_one_turn(tell_twice, client, gap):
    assert tell_twice(in_play(client), "play.leaned", gap)["turn"]["number"] == 2


@pytest.mark.one_device
def test_a_red_fault_puts_one_player_out(tell_twice, client):
    view = tell_twice(in_play(client, "turns"), "play.red_fault", 250)
    assert sum(player["eliminated"] for player in view["players"]) == 1


@pytest.mark.parametrize("ago", [0, 400], ids=["at once", "on a busy page"])
@pytest.mark.one_device
def test_a_capture_records_no_lean(tell_twice, client, ago):
    table = in_play(client)
    table.act(None, "fault", faults=["touched"], touching=[{"singles": 2}])
    assert tell_twice(table, "play.captured", 250, ago, size=2)["last"]["verdict"] == "captured"


def test_two_phones_tell_one_turn_and_both_say_whose(open_phone, server, client):
    table = in_play(client)
    name = playing_now(table)
    first, second = (phone_at(open_phone, server, table, token) for token in table.tokens[:2])
    spot = centre_of(second, second.control("play.leaned"))
    start = time.time()
    first.press("play.leaned")
    second.sees("told.leaned", name=name)
    tap_at(second, spot, start + 0.3)
    for phone in (first, second):
        phone.sees("told.leaned", name=name)
        undo = phone.control("undo.label", what=phone.text("undo.leaned", name=name))
        expect(undo).to_be_visible()
    assert second.in_step()["turn"]["number"] == 2
    assert second.tell("play.leaned")["turn"]["number"] == 3


@pytest.mark.one_device
def test_the_last_reveal_calls_no_rematch(open_phone, server, client):
    table = in_play(client)
    table.act(None, "finish", white=11, black=9, hands=[0, 5, 3])
    phone = phone_at(open_phone, server, table, *table.tokens)
    for name in ("Ada", "Bo"):
        phone.press("/score.reveal", name=name)
    rematch = phone.control("/score.rematch")
    tap_twice(phone, phone.control("/score.reveal", name="Cy"), 250, once=rematch)
    expect(rematch).to_be_visible()
    assert table.view()["rematch"] is None
