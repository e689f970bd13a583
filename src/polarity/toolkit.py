"""The public door to the bots' moves and rehearsals. Importing this does not load Numba."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from polarity.bots.candidate import Candidate, Move
from polarity.bots.imagined import rehearsed
from polarity.formats.json_file import describe
from polarity.game.model.actions import PlaceBet
from polarity.game.view import View
from polarity.rules.bets import Bet
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.integers import plain_int
from polarity.rules.opening import new_game

AnyView = View | Mapping[str, Any]
"""A view, or its JSON form as the HTTP routes give it."""
Guess = Bet | PlaceBet | Mapping[str, Any]
Guesses = Mapping[int, Guess | None] | Sequence[Guess | None]

_MOVES: TypeAdapter[Move] = TypeAdapter(Annotated[Move, Field(discriminator="type")])


def candidates(view: AnyView, seat: int) -> list[Candidate]:
    """Ready-made moves, the most promising of each kind first. None unless it is the seat's turn.

    Nothing is tried out, so any of them may end in a miss or a fault.
    """
    view, seat = _checked(view, seat)
    if view.turn is None or view.turn.seat != seat:
        return []
    from polarity.bots.ideas import ready_made
    from polarity.bots.turn import Turn

    return ready_made(Turn(view, seat, Random(view.version)))


def rehearse(
    view: AnyView,
    seat: int,
    action: Move | Mapping[str, Any],
    random: Random,
    bets: Guesses | None = None,
) -> View:
    """The view that would follow `action`, under a tremor drawn from `random`.

    If the game would end, its `phase` is "over". In the variant it then has a `result` only if
    `bets` gives a guess, by seat, for each bet that the view does not show.
    """
    view, seat = _checked(view, seat)
    if view.turn is None:
        raise RuleError("wrong_phase", f"only play can be rehearsed, and the phase is {view.phase}")
    if isinstance(action, Candidate):
        raise BadValueError("bad_request", "rehearse the candidate's action, not the candidate")
    if not isinstance(random, Random):
        raise BadValueError("bad_request", f"random is a random.Random, not {_kind_of(random)}")
    try:
        move = _MOVES.validate_python(action)
    except ValidationError as error:
        problem = describe(error.errors()[0])
        raise BadValueError(
            "bad_request", f"only a play, a lift or a pass can be rehearsed: {problem}"
        ) from None
    return rehearsed(view, seat, move, random, None if bets is None else _guesses(view, bets))


def _checked(view: AnyView, seat: int) -> tuple[View, int]:
    if isinstance(view, Mapping):
        try:  # A room's view has a few fields more.
            view = View.model_validate({key: view[key] for key in View.model_fields if key in view})
        except ValidationError as error:
            problem = describe(error.errors()[0])
            raise BadValueError("bad_request", f"this is not a view: {problem}") from None
    if not isinstance(view, View):
        raise BadValueError("bad_request", f"a view is needed, not {_kind_of(view)}")
    if view.mode != "digital":
        raise RuleError("wrong_mode", "a companion room has no simulated magnets to play on")
    new_game(view.seats, view.rules).require_seat(plain_int(seat))
    return view, int(seat)


def _guesses(view: View, bets: Guesses) -> dict[int, Bet]:
    if not isinstance(bets, Mapping | list | tuple):
        raise BadValueError("bad_bet", f"bets is a list or a dict by seat, not {_kind_of(bets)}")
    guesses = {}
    for seat, guess in bets.items() if isinstance(bets, Mapping) else enumerate(bets):
        new_game(view.seats, view.rules).require_seat(plain_int(seat))
        if guess is not None:
            guesses[int(seat)] = _bet_of(guess)
    if guesses and not view.variant:
        raise BadValueError("bad_bet", "the base game has no bets")
    for seat, player in enumerate(view.players):
        if view.variant and not (player.bet or seat in guesses):
            raise BadValueError("bad_bet", f"bets has no guess for seat {seat}")
    return guesses


def _bet_of(guess: Guess) -> Bet:
    try:
        bet = PlaceBet.model_validate(guess, from_attributes=True)
    except ValidationError as error:
        problem = describe(error.errors()[0])
        raise BadValueError("bad_bet", f"a bet has a colour and a number: {problem}") from None
    return Bet(bet.colour, bet.number)


def _kind_of(value: object) -> str:
    return f"an object of type {type(value).__name__}"
