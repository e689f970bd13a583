"""Six people and one phone, from the lesson to the champion. The scores are worked out by hand."""

import csv
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser_evening import Sheet, choose_games, shows_standings
from support.browser_lesson import go_through_lesson

BETS = {
    "Ada": ("white", 6),
    "Ben": ("black", 4),
    "Cy": ("white", 4),
    "Di": ("black", 6),
    "Eve": ("white", 5),
    "Flo": ("black", 5),
}


def begin(phone, names):
    """Returns who starts."""
    phone.bet_in_turn({name: BETS[name] for name in names})
    view = phone.start()
    assert [player["name"] for player in view["players"]] == names
    return names[view["turn"]["seat"]]


def end(phone, white, black, hands, scores):
    """A hand of None is eliminated."""
    phone.press("play.end")
    phone.fill_count(white, black, {name: hand for name, hand in hands.items() if hand is not None})
    for name in (name for name, hand in hands.items() if hand is None):
        phone.press("count.out_of", "checkbox", what=phone.text("count.out"), name=name)
    phone.press("count.send")
    expect(phone.control("/score.reveal", name="Ada")).to_be_visible()
    # The standings would give the result away.
    expect(phone.page.get_by_role("button", name="standings")).to_have_count(0)
    phone.reveal(hands)
    phone.shows_scores(scores)
    return Sheet(phone)


@pytest.mark.one_device
def test_a_lesson_and_three_games_of_five(phone):
    page, first_five = phone.page, list(BETS)[:5]
    phone.press_in_more("/home.companion")
    go_through_lesson(phone)
    choose_games(phone, 3)
    phone.activate(page.get_by_role("radio", name="5", exact=True))
    for number, name in enumerate(first_five, 1):
        phone.control("/setup.name_of", "textbox", number=number).fill(name)
    phone.press("next")
    phone.deal()

    starters = [begin(phone, first_five)]
    sheet = Sheet(phone)
    sheet.unfold("people")
    sheet.add("Flo")
    sheet.close()
    # The two colours are typed the wrong way round.
    hands = {"Ada": 0, "Ben": 1, "Cy": 2, "Di": 3, "Eve": 4}
    sheet = end(phone, 10, 4, hands, {"Ada": 60, "Eve": 46, "Cy": 44, "Ben": 34, "Di": 18})
    shows_standings(page, {"Ada": 4, "Eve": 3, "Cy": 2, "Flo": 2, "Ben": 1, "Di": 0})
    sheet.says("evening.next.resting_one", names="Eve")
    sheet.start_game(2)

    hands = {"Ada": 1, "Ben": 0, "Cy": 5, "Di": 2, "Flo": 3}
    starters.append(begin(phone, list(hands)))
    page.reload()
    phone.shows_turn(starters[-1], "white")
    sheet = end(phone, 8, 6, hands, {"Ada": 46, "Ben": 40, "Cy": 34, "Di": 32, "Flo": 32})
    shows_standings(page, {"Ada": 8, "Eve": 5, "Ben": 4, "Cy": 4, "Flo": 2, "Di": 1})
    sheet.unfold("games")
    sheet.press("evening.games.correct", number=1)
    expect(phone.hand("Eve")).to_have_value("4")
    phone.fill_count(4, 10, {})
    phone.press("correct.send")
    shows_standings(page, {"Ben": 6, "Ada": 5, "Di": 5, "Cy": 4, "Eve": 2, "Flo": 2})
    expect(page.locator(".evening .corrected")).to_have_text(
        "Game 1. The count was corrected: white towers from 10 to 4 and black towers from 4 to 10. "
        "The wrong count had Ada winning."
    )
    sheet.start_game(3)

    hands = {"Ada": 2, "Ben": 1, "Cy": 0, "Eve": 6, "Flo": None}
    starters.append(begin(phone, list(hands)))
    sheet = end(
        phone, 6, 8, hands, {"Ben": 42, "Cy": 40, "Ada": 32, "Eve": 26, "Flo": "\N{EN DASH}"}
    )
    assert len(set(starters)) == 3
    # Without the correction, Ada would have 10 points and Ben 8.
    final = {"Ben": 10, "Ada": 7, "Di": 7, "Cy": 7, "Eve": 3, "Flo": 2}
    shows_standings(page, final)
    expect(page.locator(".standing-rank")).to_have_text(["1", "2", "2", "4", "5", "6"])
    expect(page.locator(".champions")).to_have_text("Ben wins the evening")
    assert phone.view()["evening"]["champions"] == ["Ben"]

    rows = csv.DictReader(phone.download("/evening.sheet").read_text("utf-8-sig").splitlines())
    assert {row["name"]: int(row["points"]) for row in rows} == final
    sheet.press("evening.share")
    lines = sheet.control("sharing.card.text", "textbox").input_value().splitlines()
    assert lines[1:4] == ["Ben wins the evening", "", "1. Ben: 10 (3 games played · 1 win)"]
    with page.expect_download() as download:
        sheet.press("sharing.save_picture")
    picture = Path(download.value.path()).read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert (picture[1:4], width) == (b"PNG", 1080)
    assert height > width
