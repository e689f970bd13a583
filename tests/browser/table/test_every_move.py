"""Whatever a bot or a hint can do, a person can: by finger, mouse and keyboard."""

import math
from random import Random

import pytest
from playwright.sync_api import expect
from support.browser_keyboard import KeyboardScreen
from support.browser_player import Player, lean_sites, pieces, spot_of
from support.browser_seats import at_the_table
from support.rooms import Table

from polarity.analysis.grips import grip_of
from polarity.bots.motions import lean_aim
from polarity.bots.turn import Turn
from polarity.rooms.messages import RoomView

DEVICES = [
    pytest.param({"phone": True, "language": "fr"}, id="touch"),
    pytest.param({"small": True}, id="mouse", marks=pytest.mark.full),
    pytest.param({"small": True, "kind": KeyboardScreen}, id="keyboard", marks=pytest.mark.full),
]


@pytest.fixture
def table(client):
    return Table(client, set="thin").seat(tremor=0).start()


@pytest.fixture(params=DEVICES)
def screen(request, open_screen, server, table):
    return at_the_table(open_screen, server, table, **request.param)


def hint_of_kind(view, kind):
    """The first move of that kind that a bot would think of, as the server would hint it."""
    turn = Turn(RoomView.model_validate(view), view["turn"]["seat"], Random(0))
    gestures = {
        "lean": turn.leans,
        "convert": turn.conversions,
        "drop": turn.drops,
        "place": turn.layings,
        "pass": lambda: iter([turn.withdrawal()]),
    }
    move = turn.groups()[0] if kind == "lift" else next(gestures[kind]())
    grip = None if kind == "lift" else grip_of(kind, move, turn.view.set, turn.situation.board)
    return {
        "version": view["version"],
        "bot": "master",
        "chance": 0.5,
        "reason": {"kind": "safe", "times": 4, "rehearsals": 4, "discs": 0},
        "kind": kind,
        "stacks": [],
        "tilt": 0,
        "action": turn.action(move).model_dump(mode="json"),
        "colour": view["turn"]["colour"],
        "grip": grip and grip.model_dump(mode="json"),
    }


def take_hint(screen, view, kind):
    hint = hint_of_kind(view, kind)
    advice = {"version": view["version"], "moves": [hint]}
    screen.page.route("**/advice", lambda route: route.fulfill(json=advice), times=1)
    screen.press("aids.hint.ask")
    screen.press("aids.hint.to_pass" if kind == "pass" else "aids.hint.take")
    return hint["grip"]


def choose(screen, move, piece=None):
    screen.press("moves.title")
    screen.press(f"moves.{move}.label")
    if piece:
        screen.tap_mat(*piece["stacks"][0]["centre"])


def finish_lean(player, view, support):
    player.bring_in()
    player.wait_until_down()
    return player.finish_lean(view, support, player.held_at)


def test_each_kind_of_hinted_move_is_played(screen):
    player, view = Player(screen), screen.shown()

    support = take_hint(screen, view, "lean")["support"]
    [base] = [p for p in view["board"] if spot_of(p) == pytest.approx([*support.values()], abs=1)]
    view = finish_lean(player, view, base)
    assert view["last"]["verdict"] == "leaned"

    take_hint(screen, view, "convert")
    player.bring_in()
    view = player.finish_conversion(view)
    assert view["last"]["faults"] == ["fell"]

    take_hint(screen, view, "drop")
    screen.press("hand.drop")
    view = screen.after(view)
    assert view["turn"]["duty"] == "lift"
    expect(screen.control("moves.title")).to_have_count(0)

    take_hint(screen, view, "lift")
    view = screen.after(view)
    take_hint(screen, view, "place")
    screen.press("hand.set_down")
    view = screen.after(view)
    assert view["last"]["verdict"] == "captured"

    take_hint(screen, view, "pass")
    screen.press("moves.pass.label")
    assert screen.after(view)["last"]["verdict"] == "passed"


@pytest.mark.one_device
def test_the_other_moves_are_played_from_their_list(screen, table):
    player = Player(screen)

    def lean_and_pass(view):
        """At the far end of its range, as only a shallow leaner falls to a flat disc."""
        (base, spot), start = lean_sites(view)[0], view["handling"]["supports"][0]
        (x, y), disc_set = spot_of(base), RoomView.model_validate(view).set
        bearing = math.degrees(math.atan2(spot[1] - y, spot[0] - x))
        aim = lean_aim(disc_set, (x, y), bearing, start["farthest"] - 0.7, start["tilt"])
        table.act(view["turn"]["seat"], "play", path=[[60, *aim]])
        view = screen.after(view)
        choose(screen, "pass")
        view = screen.after(view)
        return view, *pieces(view, "leaner", view["turn"]["colour"])

    view, leaner = lean_and_pass(screen.shown())
    choose(screen, "press_flat", leaner)
    view = player.finish_conversion(view, stride=16)
    assert view["last"]["faults"] == ["fell"]

    view, leaner = lean_and_pass(view)
    choose(screen, "lean_on_leaner", leaner)
    view = finish_lean(player, view, leaner)
    assert (view["last"]["verdict"], len(pieces(view, "leaner"))) == ("leaned", 2)

    choose(screen, "drop", pieces(view, "base", view["turn"]["colour"])[-1])
    screen.press("hand.drop")
    view = player.lift(screen.after(view))
    seat, lifted = view["turn"]["seat"], view["turn"]["lifted"]
    screen.press("moves.title")
    expect(screen.page.get_by_text(screen.text("moves.pass.lifted", size=lifted))).to_be_visible()
    screen.press("moves.pass.label")
    assert screen.after(view)["players"][seat]["hand"] == view["players"][seat]["hand"] + lifted
