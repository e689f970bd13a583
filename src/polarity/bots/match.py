"""A whole game between bots."""

from collections.abc import Callable, Sequence

from polarity.bots.roster import bot_action, due_bot, require_bot
from polarity.game.acting import act
from polarity.game.actions import Join
from polarity.game.log import Game, Setup


def play_match(
    setup: Setup, bots: Sequence[str], progress: Callable[[Game], None] | None = None
) -> Game:
    """`bots` names one for each seat. `progress` is called after each action."""
    game = Game.new(setup)
    for seat, bot in enumerate(bots):
        require_bot(bot)
        game = act(game, None, Join(name=f"{bot.capitalize()} {seat + 1}", bot=bot))
    while (due := due_bot(game)) is not None:
        game = act(game, due, bot_action(game, due))
        if progress:
            progress(game)
    return game
