"""A position from the middle of a game, and places in it to lean well and to lean badly."""

import math
from random import Random
from typing import NamedTuple

from polarity.bots.roster import make_bot
from polarity.game.acting import act
from polarity.game.model.actions import Join, PlaceBet, Play, Start
from polarity.game.model.log import GameState, Setup
from polarity.game.view import view_of
from polarity.physics.disc_set import DiscSet
from polarity.physics.gesture import Aim, Gesture, Stroke
from polarity.rules.house_rules import HouseRules

NAMES = ("Ada", "Ben", "Cy")
LEANERS = 12
# From a support's centre to the held disc's, in diameters.
COMING_IN, FLOATING, TOO_NEAR = 1.75, 1.25, 0.98
ELBOW_ROOM = 2.0


class LeanSite(NamedTuple):
    support: tuple[float, float]
    bearing: float
    """In radians."""

    def at(self, distance: float) -> tuple[float, float]:
        x, y = self.support
        return x + distance * math.cos(self.bearing), y + distance * math.sin(self.bearing)


def middle_game(seed: int) -> GameState:
    game = GameState.new(Setup(players=len(NAMES), rules=HouseRules(), set=DiscSet(), seed=seed))
    for name in NAMES:
        game = act(game, None, Join(name=name))
    for seat in range(len(NAMES)):
        game = act(game, seat, PlaceBet(colour="white", number=4))
    game, bot, random = act(game, None, Start()), make_bot("steady"), Random(seed)
    while sum(p.kind == "leaner" for p in game.board) < LEANERS or game.state.duty != "lean":
        turn = game.state.seat
        assert turn is not None, "the game ended first: try another seed"
        game = act(game, turn, bot.act(view_of(game, [turn]), turn, random))
    return game


def safe_berth(game: GameState) -> LeanSite:
    """Where a lean holds, with the most company."""

    def company(site: LeanSite) -> int:
        return sum(math.dist(piece.spot, site.support) < 110 for piece in game.board)

    distances = (FLOATING - 0.05, FLOATING, FLOATING + 0.05)
    holding = [b for b in _berths(game) if all(_try(game, b, d)[0] == "leaned" for d in distances)]
    return max(holding, key=company)


def worst_berth(game: GameState) -> LeanSite:
    """Where coming too near brings most down."""
    return max(_berths(game), key=lambda site: _try(game, site, TOO_NEAR)[1])


def _berths(game: GameState) -> list[LeanSite]:
    size = game.setup.set.diameter
    bases = [p for p in game.board if p.kind == "base" and p.colour == game.state.colour]
    return [
        site
        for base in bases
        for site in (LeanSite(base.spot, math.radians(angle)) for angle in range(0, 360, 15))
        if all(
            math.dist(piece.spot, site.at(COMING_IN * size)) > ELBOW_ROOM * size
            for piece in game.board
            if piece is not base
        )
    ]


def _try(game: GameState, site: LeanSite, distance: float) -> tuple[str, int]:
    """The verdict, and how many pieces were upset."""
    heading = math.degrees(site.bearing) - 180
    far, near = (
        Aim(*site.at(share * game.setup.set.diameter), 0, 35, heading).quantised()
        for share in (COMING_IN, distance)
    )
    gesture = Gesture((Stroke(50, far), Stroke(40, near), Stroke(10, near)), release=True)
    assert game.state.colour
    last = view_of(act(game, game.state.seat, Play.of(gesture, game.state.colour))).last
    assert last
    return last.verdict, 0 if last.eliminated else len(last.marks)
