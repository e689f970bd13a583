"""A whole game between bots."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext

from polarity.bots.asking import Watch, load_watched, move_from, refused
from polarity.bots.blame import place_of_act
from polarity.bots.loading import is_own, label_of
from polarity.bots.roster import Bot, bot_action, due_bot
from polarity.game.acting import act, begin
from polarity.game.model.actions import Join
from polarity.game.model.log import GameState, Setup
from polarity.rules.errors import RuleError


def play_match(
    setup: Setup,
    bots: Sequence[str],
    progress: Callable[[GameState], None] | None = None,
    tremor: float = 1.0,
    watch: Watch = nullcontext,
) -> GameState:
    """`bots` names one for each seat. `progress` is called after each action."""
    game, players = begin(setup), [load_watched(name, watch) for name in bots]
    for seat, name in enumerate(bots):
        game = act(game, None, Join(name=f"{label_of(name)} {seat + 1}", bot=name, tremor=tremor))
    while (due := due_bot(game)) is not None:
        game = _let_act(game, due, players[due], watch if is_own(bots[due]) else nullcontext)
        if progress:
            progress(game)
    return game


def _let_act(game: GameState, seat: int, bot: Bot, watch: Watch) -> GameState:
    who = f"the bot {game.players[seat].bot} in seat {seat}"
    with watch(who):
        move = move_from(who, bot, lambda: bot_action(game, seat, bot))
    try:
        return act(game, seat, move)
    except RuleError as error:
        raise refused(who, move, error, place_of_act(bot)) from error
