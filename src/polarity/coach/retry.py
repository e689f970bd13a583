"""A position of a finished game, to be played again."""

from dataclasses import replace

from polarity.game.model.log import GameState, Player

RIVALS_BOT = "expert"
"""Plays for the other people. The coach's chances take people to play as it does."""


def retry_of(game: GameState, seed: int) -> GameState:
    """A person has the seat whose turn it is, and bots the others. The bets are as they were."""

    def seated(seat: int, player: Player) -> Player:
        bot = None if seat == game.state.seat else player.bot or RIVALS_BOT
        return Player(player.member, player.name, bot, player.tremor)

    return GameState(
        replace_seed(game, seed).setup,
        game.state,
        clock=0,
        players=tuple(seated(*each) for each in enumerate(game.players)),
        board=game.board,
        anchors=game.anchors,
        last=game.last,
        version=game.version,
    )


def replace_seed(game: GameState, seed: int) -> GameState:
    """The same position, with other tremors to come, and other draws for the bots."""
    return replace(game, setup=game.setup.model_copy(update={"seed": seed}))
