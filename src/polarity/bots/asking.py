"""Asking a bot for its move. Whatever goes wrong is told in one message, with the author's line."""

import reprlib
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from polarity.bots import blame
from polarity.bots.loading import is_own, load_bot
from polarity.bots.roster import Bot
from polarity.game.model.actions import (
    Approve,
    ChooseColour,
    Lift,
    MoveBase,
    Pass,
    PlaceBet,
    Play,
    Resign,
)
from polarity.rules.errors import BadValueError, RuleError

Move = PlaceBet | ChooseColour | MoveBase | Approve | Lift | Play | Pass | Resign

Watch = Callable[[str], AbstractContextManager[object]]
"""Entered for as long as a user's code runs, with words that say whose it is."""


def load_watched(name: str, watch: Watch = nullcontext) -> Bot:
    with watch(f"the bot {name}, while loading,") if is_own(name) else nullcontext():
        return load_bot(name)


def move_from(who: str, bot: Bot, choose: Callable[[], object]) -> Move:
    """What `choose` returns, once it is known to be a move."""
    try:
        action = choose()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        stack = blame.stack_of(error)
        place = blame.authors_place(stack) or blame.place_of_act(bot) or stack[-1]
        raise BadValueError(
            "bad_bot", f"{who} raised {blame.explain(error)}{blame.in_words(place)}"
        ) from error
    if isinstance(action, Move):
        return action
    advice = ""
    if isinstance(getattr(action, "action", None), Move):
        advice = ": return its `action`"
    elif isinstance(action, type) and issubclass(action, Move):
        advice = f": call it, as in {action.__name__}(…)"
    place_in_words = blame.in_words(blame.place_of_act(bot))
    raise BadValueError(
        "bad_bot",
        f"{who} returned {reprlib.repr(action)}, which is not a move{advice}{place_in_words}",
    )


def refused(who: str, move: Move, error: RuleError, place: blame.Place | None) -> RuleError:
    return BadValueError(
        "bad_bot", f"{who} chose {move.type}, and was refused: {error}{blame.in_words(place)}"
    )
