"""A position from the middle of a game, and places in it to lean well and to lean badly."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from polarity.analysis.handling import SupportStart
from polarity.analysis.set_trials import handling_of
from polarity.bots.motions import lean_aim, towards
from polarity.bots.places import supports
from polarity.bots.roster import make_bot
from polarity.game.acting import act
from polarity.game.model.actions import Join, PlaceBet, Play, Start
from polarity.game.model.board import Spot
from polarity.game.model.log import GameState, Setup
from polarity.game.view import EventView, view_of
from polarity.physics.gesture import Gesture, Stroke
from polarity.physics.named_sets import THIN

NAMES = ("Ada", "Ben", "Cy")
LEANERS, TALL = 7, 4
TOO_NEAR = 2.5  # mm inside the nearest reach that leans
AMPLE_ROOM, LEAST_ROOM = 2.0, 1.4  # diameters round the disc as it comes in


class LeanSite(NamedTuple):
    support: Spot
    bearing: float
    start: SupportStart

    @property
    def floating(self) -> float:
        return (self.start.nearest + self.start.farthest) / 2

    @property
    def too_near(self) -> float:
        return self.start.nearest - TOO_NEAR

    @property
    def tap(self) -> Spot:
        return towards(self.support, self.bearing, self.start.nearest)


def middle_game(seed: int) -> GameState:
    """The first turn with enough leaners standing, on which a disc can lean on a tall tower."""
    game = GameState.new(Setup(players=len(NAMES), set=THIN, seed=seed))
    for name in NAMES:
        game = act(game, None, Join(name=name))
    for seat in range(len(NAMES)):
        game = act(game, seat, PlaceBet(colour="white", number=4))
    game, bot, random = act(game, None, Start()), make_bot("steady"), Random(seed)
    while sum(p.kind == "leaner" for p in game.board) < LEANERS or not any(_on_tall_towers(game)):
        turn = game.state.seat
        if turn is None or game.phase == "over":
            raise LookupError("the game ended first: try another seed")
        game = act(game, turn, bot.act(view_of(game, [turn]), turn, random))
    return game


def best_site(game: GameState) -> LeanSite:
    """Where a lean on a tall tower holds, with the most company."""

    def company(site: LeanSite) -> int:
        return sum(math.dist(piece.spot, site.tap) < 130 for piece in game.board)

    return max(_on_tall_towers(game), key=company)


def worst_site(game: GameState) -> LeanSite:
    """Where coming too near brings most down."""

    def havoc(site: LeanSite) -> int:
        last = _try(game, site, site.too_near)
        return 0 if last.eliminated else len(last.marks)

    return max(_sites(game, LEAST_ROOM), key=havoc)


def _on_tall_towers(game: GameState) -> Iterator[LeanSite]:
    for site in _sites(game, AMPLE_ROOM):
        tries = (_try(game, site, site.floating + error) for error in (0, -1.5, 1.5))
        if site.start.size >= TALL and all(last.verdict == "leaned" for last in tries):
            yield site


def _sites(game: GameState, least_room: float) -> Iterator[LeanSite]:
    disc_set, colour = game.setup.set, game.state.colour
    if game.state.duty != "lean" or colour is None:
        return
    starts = {start.size: start for start in handling_of(disc_set).supports}
    for support in supports(game.board, colour):
        if start := starts.get(len(support.discs)):
            others = [piece.spot for piece in game.board if piece is not support]
            for bearing in range(0, 360, 15):
                aim = lean_aim(disc_set, support.spot, bearing, start.reach, start.tilt)
                room = min(math.dist(spot, aim[:2]) for spot in others) / disc_set.diameter
                if room > least_room and math.hypot(*aim[:2]) < disc_set.circle / 2:
                    yield LeanSite(support.spot, bearing, start)


def _try(game: GameState, site: LeanSite, reach: float) -> EventView:
    far, near = (
        lean_aim(game.setup.set, site.support, site.bearing, each, site.start.tilt).quantised()
        for each in (site.start.reach, reach)
    )
    gesture = Gesture((Stroke(50, far), Stroke(40, near), Stroke(10, near)), release=True)
    last = view_of(act(game, game.state.seat, Play.of(gesture, game.state.colour))).last
    assert last
    return last
