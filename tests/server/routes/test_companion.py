import csv
import io
import json
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support.command import run
from support.rooms import MISS, Table, refused

from polarity.formats.sheets.export import write_sheet
from polarity.formats.sheets.sheet import read_sheet
from polarity.game.model.final_count import FinalCount
from polarity.rules.bets import Bet
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.names import clean_name
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher

AUTHORS_BETS = [("white", 4), ("black", 6), ("white", 5)]
AUTHORS_COUNT = {"white": 11, "black": 9, "hands": [0, 5, 3]}


def after_the_bets(client, players=3, **rules):
    table = Table(client, players, mode="companion", rules=rules).seat()
    for seat in range(players * (players % 2)):
        colour, number = AUTHORS_BETS[seat % 3]
        table.act(seat, "bet", colour=colour, number=number)
    return table


def in_play(client, **options):
    table = after_the_bets(client, **options)
    table.act(None, "track", level="faults")
    table.act(None, "place_red", face="+")
    return table


def hands(view):
    return [player["hand"] for player in view["players"]]


def snap_on(table, **heap):
    return table.act(0, "fault", faults=["touched"], played="in_group", touching=[heap])


def test_the_authors_example_with_nothing_told_until_the_end(client):
    view = after_the_bets(client).act(None, "finish", **AUTHORS_COUNT)
    assert [player["score"] for player in view["result"]["players"]] == [62, 44, 58]
    assert (view["phase"], view["ending"], hands(view)) == ("over", "empty_hand", [0, 5, 3])
    assert [each["score"] for each in view["other_bets"][1]] == [52, 54, 56, 48, 46, 44]


def test_only_the_host_finishes_and_only_after_the_bets(client):
    early = Table(client, mode="companion").seat()
    assert refused(early.send(None, "finish", **AUTHORS_COUNT)) == (409, "wrong_phase")
    assert refused(after_the_bets(client).send(0, "finish", **AUTHORS_COUNT)) == (403, "host_only")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"white": 1}, "bad_count_tower_of_one"),
        ({"white": 40}, "bad_count_total"),
        ({"hands": [0, 0, 3]}, "bad_count_two_empty"),
        ({"hands": [0, 5]}, "bad_count_hands"),
        ({"eliminated": [0, 1, 2]}, "bad_count_all_out"),
        ({"eliminated": [4]}, "no_such_seat"),
    ],
)
def test_an_impossible_count_is_refused_and_reveals_nothing(client, change, code):
    table = after_the_bets(client)
    before = table.view()
    assert refused(table.send(None, "finish", **AUTHORS_COUNT | change)) == (422, code)
    assert table.view() == before


def test_each_mode_keeps_to_its_own_actions(client):
    assert refused(in_play(client).send(0, "play", **MISS)) == (409, "wrong_mode")
    digital = Table(client).seat().start()
    assert refused(digital.send(None, "finish", **AUTHORS_COUNT)) == (409, "wrong_mode")
    assert refused(digital.send(0, "undo")) == (409, "wrong_mode")
    assert refused(in_play(client).post("actions", {"type": "next"})) == (401, "no_token")


def test_one_tap_a_turn_changes_the_player_and_the_colour_and_two_taps_count_once(client):
    table = after_the_bets(client)
    assert len(table.view()["board"]) == 6
    first = table.act(1, "place_red", face="-")
    second = table.act(2, "next", version=first["version"])
    assert (first["turn"]["seat"], first["turn"]["colour"]) == (first["drawn"], "black")
    assert (second["turn"]["seat"], second["turn"]["colour"]) == ((first["drawn"] + 1) % 3, "white")
    assert refused(table.send(0, "next", version=first["version"])) == (409, "stale_view")


def test_faults_and_captures_keep_the_hands_and_the_towers(client):
    table = in_play(client)
    first = table.view()["turn"]["seat"]
    assert snap_on(table, singles=1)["turn"]["duty"] == "lift"
    assert refused(table.send(0, "leaned")) == (409, "wrong_duty")
    assert table.act(0, "captured")["towers"] == {"white": 0, "black": 2}
    assert snap_on(table, towers=[0])["towers"] == {"white": 0, "black": 2}
    view = table.act(0, "fault", faults=["fell"], to_hand={"groups": [0]})
    assert [hands(view)[(first + step) % 3] for step in range(3)] == [14, 14, 18]
    assert (view["towers"]["black"], view["companion"]["mat"]["singles"]) == (0, 5)
    too_many = table.send(0, "fault", faults=["snapped"], to_hand={"singles": 6})
    assert refused(too_many) == (409, "too_few_singles")


def test_under_played_return_a_base_that_was_hit_is_still_a_base(client):
    view = snap_on(in_play(client, played="return"), singles=1)
    assert (hands(view), view["turn"]["duty"]) == ([15] * 3, "lean")


def test_undo_goes_back_step_by_step_to_the_locked_bets(client):
    table = in_play(client, players=5)
    start = table.view()
    out = table.act(0, "fault", faults=["red"], played="on_red", on_red={"singles": 1})
    assert out["players"][start["turn"]["seat"]]["eliminated"]
    assert out["colours_stuck"]
    table.act(start["turn"]["seat"] - 1, "resign")
    table.act(3, "undo")
    table.act(3, "undo")
    assert table.view() | {"version": 0} == start | {"version": 0}
    assert table.act(3, "undo")["phase"] == "bases"
    assert refused(table.send(3, "undo")) == (409, "nothing_to_undo")
    assert refused(table.send(3, "bet", colour="white", number=4)) == (409, "wrong_phase")


def test_an_empty_hand_stops_play_but_the_bets_wait_for_the_count(client):
    table = in_play(client, discs=9)
    view = table.act(None, "leaned")
    assert (view["phase"], view["turn"], view["ending"]) == ("playing", None, "empty_hand")
    assert not any(player["bet"] for player in view["players"])
    assert refused(client.get(f"{table.path}/record")) == (409, "wrong_phase")
    table.act(None, "finish", white=0, black=0, hands=hands(view))
    assert refused(table.send(None, "undo")) == (409, "wrong_phase")


def test_the_base_game_keeps_turns_and_scores_by_side(client):
    table = after_the_bets(client, players=4)
    table.act(None, "name_white", seat=1)
    turn = table.act(None, "place_red")["turn"]
    assert (turn["seat"], turn["colour"]) == (1, "white")
    view = table.act(None, "finish", white=16, black=13, hands=[2, 0, 2, 0])
    assert [player["score"] for player in view["result"]["players"]] == [11, 16, 11, 16]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("told", [True, False], ids=["in order", "order unknown"])
def test_the_sheet_and_the_record_read_back_to_the_same_result(
    client, capsys, tmp_path, language, told
):
    table = in_play(client, players=5)
    table.act(None, "rename", seat=0, name="=1+1")
    for seat in (4, 3) * told:
        table.act(seat, "resign")
    count = {"white": 11, "black": 9, "hands": [0, 5, 3, 0, 0], "eliminated": [3, 4]}
    result = table.act(None, "finish", **count)["result"]
    assert [player["rank"] for player in result["players"]] == [1, 3, 2, 4, 5 if told else 4]
    for name in ("sheet", "record"):
        (tmp_path / name).write_bytes(
            client.get(f"{table.path}/{name}?language={language}").content
        )
    assert '"\'=1+1"' in (tmp_path / "sheet").read_text("utf-8")
    scored = run(capsys, "score", tmp_path / "sheet", "--white", 11, "--black", 9, "--json")
    assert scored.json() == result
    replayed = run(capsys, "replay", tmp_path / "record", "--json", "--verify").json()
    assert replayed | result == replayed
    assert sum(replayed["discs"].values()) == 52


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(max_size=12) | st.text("'\"=+-@1a ,;|", max_size=6))
@example("name")
@example("Total")
@example("-")
@example("```")
def test_any_name_stays_text_and_survives_the_sheet(typed):
    try:
        name = clean_name(typed, ["Bo", "Cy"])
    except RuleError:
        return
    finishers = tuple(Finisher(each, 1, Bet("white", 4)) for each in (name, "Bo", "Cy"))
    sheet = write_sheet(FinalCount(finishers, ByColour(2, 2), HouseRules()), "en")
    assert read_sheet(io.BytesIO(sheet)).finishers == finishers
    assert list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))[2][0][0] not in "=+-@"


def test_the_calculator_and_the_deal_need_no_room(client):
    players = [
        {"name": name, "hand": hand, "bet": {"colour": colour, "number": number}}
        for name, hand, (colour, number) in zip("ABC", [0, 5, 3], AUTHORS_BETS, strict=True)
    ]
    answer = client.post("/api/score", json={"white": 11, "black": 9, "players": players}).json()
    assert [player["score"] for player in answer["result"]["players"]] == [62, 44, 58]
    impossible = client.post("/api/score", json={"white": 1, "black": 9, "players": players})
    assert refused(impossible) == (422, "bad_count_tower_of_one")
    assert client.get("/api/deal?players=5").json() == {"bases": 10, "hand": 8, "unused": 2}


def test_a_companion_never_loads_the_physics():
    script = f"""
import sys
sys.path[:] = {json.dumps(sys.path)}
from support.apps import running
from support.rooms import Table
with running() as client:
    table = Table(client, mode="companion").seat().bet()
    table.act(None, "place_red")
    table.act(None, "leaned")
    table.act(None, "finish", **{AUTHORS_COUNT})
print(sorted({{"numba", "numpy"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
