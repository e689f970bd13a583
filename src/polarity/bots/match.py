"""A whole game between bots."""

import reprlib
import traceback
from collections.abc import Callable, Sequence

from polarity.bots.loading import explain, load_bot
from polarity.bots.roster import Bot, bot_action, due_bot
from polarity.game.acting import act, begin
from polarity.game.model.actions import Join, SeatAction
from polarity.game.model.log import GameState, Setup
from polarity.rules.errors import BadValueError, RuleError

LONGEST_LABEL = 30


def play_match(
    setup: Setup,
    bots: Sequence[str],
    progress: Callable[[GameState], None] | None = None,
    tremor: float = 1.0,
) -> GameState:
    """`bots` names one for each seat. `progress` is called after each action."""
    game, players = begin(setup), [load_bot(name) for name in bots]
    for seat, name in enumerate(bots):
        label = name.rpartition(":")[2][:LONGEST_LABEL]
        join = Join(name=f"{label[0].upper()}{label[1:]} {seat + 1}", bot=name, tremor=tremor)
        game = act(game, None, join)
    while (due := due_bot(game)) is not None:
        game = _let_act(game, due, players[due])
        if progress:
            progress(game)
    return game


def _let_act(game: GameState, seat: int, bot: Bot) -> GameState:
    who = f"the bot {game.players[seat].bot} in seat {seat}"
    try:
        action: object = bot_action(game, seat, bot)
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise BadValueError(
            "bad_bot", f"{who} raised {explain(error)} ({place.filename}, line {place.lineno})"
        ) from error
    if not isinstance(action, SeatAction) or action.type in ("leave", "take_back"):
        raise BadValueError(
            "bad_bot", f"{who} returned {reprlib.repr(action)}, which is not a move"
        )
    try:
        return act(game, seat, action)
    except RuleError as error:
        raise BadValueError(
            "bad_bot", f"{who} chose {action.type}, and was refused: {error}"
        ) from error
