"""A game in play, rebuilt from a view. It holds no secret that the view did not show."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from polarity.bots.candidate import Move
from polarity.game.acting import act
from polarity.game.model.board import census
from polarity.game.model.chance import SEED_BITS
from polarity.game.model.log import GameState, Player, Setup
from polarity.game.view import View, view_of
from polarity.rules import opening
from polarity.rules.bets import Bet
from polarity.rules.pieces import COLOURS, Group, Tower
from polarity.rules.state import State

_UNCHANGED_BY_A_MOVE = ("host_seat", "host_claimed", "notices")
_SCORES = ("result", "arithmetic", "other_bets")


def rehearsed(
    view: View, seat: int, move: Move, random: Random, guesses: Mapping[int, Bet] | None = None
) -> View:
    return view_after(view, tried(game_in(view), seat, move, random), guesses)


def tried(game: GameState, seat: int, move: Move, random: Random) -> GameState:
    """The move takes the path of a real one, so it is refused for the same reasons."""
    setup = game.setup.model_copy(update={"seed": random.getrandbits(SEED_BITS)})  # for the tremor
    return act(replace(game, setup=setup), seat, move)


def game_in(view: View) -> GameState:
    return GameState(
        Setup(players=view.seats, rules=view.rules, set=view.set, seed=0),
        state_in(view),
        view.clock,
        view.aids,
        view.by_feel,
        players=tuple(
            Player(seat, p.name, p.bot, p.tremor, p.wins, None, p.stand_in, p.recovered)
            for seat, p in enumerate(view.players)
        ),
        board=tuple(piece.piece for piece in view.board),
        version=view.version,
    )


def state_in(view: View) -> State:
    turn = view.turn
    assert turn is not None
    dealt = opening.new_game(view.seats, view.rules)
    sides = view.players[: dealt.sides]
    mat = census(tuple(piece.piece for piece in view.board))
    # Towers that were caught in the lifted group still count, so the totals give them away.
    off_the_mat = (Tower(c, view.towers.of(c) - mat.tower_discs.of(c)) for c in COLOURS)
    caught = tuple(tower for tower in off_the_mat if tower.size)
    return replace(
        dealt,
        phase="playing",
        hands=tuple(side.hand for side in sides),
        bets=tuple(player.bet for player in view.players),
        mat=mat,
        drawn=view.drawn,
        odd_base=view.odd_base,
        white_side=None if view.variant else int(sides[0].colour != "white"),
        approved=frozenset(index for index, side in enumerate(sides) if side.approved),
        red_face=view.red_face,
        seat=turn.seat,
        colour=turn.colour,
        lifted=Group(turn.lifted, caught) if turn.lifted else None,
        misses=view.rules.tries - turn.tries_left,
        eliminated=tuple(index for index, side in enumerate(sides) if side.eliminated),
        exits=tuple(side.exit for side in sides if side.exit),
        turns=turn.number - 1,
        swings=tuple((seat, player.swing) for seat, player in enumerate(view.players)),
    )


def view_after(view: View, game: GameState, guesses: Mapping[int, Bet] | None = None) -> View:
    """What follows `view`, given its `game_in` after a move. Only an ending uses the `guesses`."""
    is_guessed = guesses is not None and game.phase == "over"
    if guesses and is_guessed:
        bets = tuple(guesses.get(seat, bet) for seat, bet in enumerate(game.state.bets))
        game = replace(game, state=replace(game.state, bets=bets))
    after = view_of(game, range(view.seats))
    changes = {name: getattr(view, name) for name in _UNCHANGED_BY_A_MOVE}
    if view.variant:
        changes["players"] = tuple(p.model_copy(update={"has_bet": True}) for p in after.players)
        changes |= dict.fromkeys(() if is_guessed else _SCORES)
    return after.model_copy(update=changes)
