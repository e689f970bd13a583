"""Crowded boards from real bot games, with the gestures that were played on them."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import gettempdir

from polarity.bots.match import play_match
from polarity.formats.record import game_of, read_record, write_record
from polarity.game.actions import Play
from polarity.game.folding import after
from polarity.game.log import Game, Setup

GAMES = ((3, 0), (3, 1), (5, 0))  # players and seed
LAST_GESTURES = 8


@dataclass(frozen=True)
class Moment:
    game: Game
    seat: int
    action: Play


def bot_game(players: int, seed: int) -> Game:
    """Played once, then kept in the temporary folder."""
    path = Path(gettempdir()) / f"polarity-benchmark-{players}-{seed}.json"
    if not path.exists():
        game = play_match(Setup(players=players, seed=seed), ["steady"] * players)
        path.write_bytes(write_record(game))
    return game_of(read_record(path))


def late_moments() -> list[Moment]:
    moments = []
    for game in (bot_game(*each) for each in GAMES):
        played = [
            (index, entry.seat, entry.action)
            for index, entry in enumerate(game.log)
            if isinstance(entry.action, Play) and entry.seat is not None
        ]
        for index, seat, action in played[-LAST_GESTURES:]:
            moments.append(Moment(after(Game.new(game.setup), game.log[:index]), seat, action))
    return moments
