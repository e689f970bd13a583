"""Making a built-in bot, and when it is up to one. Importing this does not load Numba."""

from importlib import import_module
from random import Random
from typing import Protocol

from polarity.bots.catalogue import BOT_NAMES, DEFAULT_BOT, HINT_BOT
from polarity.game.model.actions import SeatAction
from polarity.game.model.chance import derive
from polarity.game.model.log import GameState
from polarity.game.view import View, view_of, waited_for
from polarity.rules.errors import BadValueError


class Bot(Protocol):
    def act(self, view: View, seat: int, random: Random) -> SeatAction:
        """Choose one of `view.players[seat].may`. All chance must come from `random`."""


def require_bot(name: str) -> None:
    if name not in BOT_NAMES:
        raise BadValueError("no_such_bot", f"there is no bot {name!r}; try {', '.join(BOT_NAMES)}")


def make_bot(name: str, most_rehearsals: int | None = None) -> Bot:
    """One of the levels. A room or a record can name nothing else.

    `most_rehearsals` is the master's budget for a move. The other levels' budgets are fixed.
    """
    require_bot(name)
    if name == "master" and most_rehearsals is not None:
        from polarity.bots.players.master import Master

        return Master(most_rehearsals)
    return built_in(name)


def built_in(name: str) -> Bot:
    bot: Bot = getattr(import_module(f"polarity.bots.players.{name}"), name.capitalize())()
    return bot


def due_bot(game: GameState) -> int | None:
    """The seat of a bot that the game is waiting for."""
    state = game.state
    for seat in waited_for(game):
        if game.players[seat].played_by is None:
            continue
        mates = [p for s, p in enumerate(game.players) if state.side_of(s) == state.side_of(seat)]
        # What a team decides together is left to its people.
        if game.phase != "bases" or all(mate.played_by for mate in mates):
            return seat
    return None


def hint_for(game: GameState, seat: int) -> SeatAction:
    """What `HINT_BOT` would do in this seat, knowing what its owner knows."""
    random = Random(derive(game.setup.seed, "hint", seat, game.version))
    return make_bot(HINT_BOT).act(view_of(game, [seat]), seat, random)


def bot_action(
    game: GameState, seat: int, bot: Bot | None = None, *, most_rehearsals: int | None = None
) -> SeatAction:
    """What `bot` does in this seat; by default, the level that the seat names."""
    player, state = game.players[seat], game.state
    # Keyed on the moment in the game, so that how fast people bet changes no bot's choice.
    moment = (game.phase, state.turns, state.misses, len(state.mat.groups), state.duty or "")
    random = Random(derive(game.setup.seed, "bot", seat, *moment))
    # A stand-in is not told its owner's bet: its play would give it away.
    view = view_of(game, [] if player.stand_in else [seat])
    bot = bot or make_bot(player.played_by or DEFAULT_BOT, most_rehearsals)
    return bot.act(view, seat, random)
