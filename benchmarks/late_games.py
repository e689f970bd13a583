"""Crowded boards from real bot games, with the gestures that were played on them."""

import zlib
from dataclasses import dataclass
from pathlib import Path

from polarity import bots
from polarity.bots.match import play_match
from polarity.formats.record import game_of, read_record, write_record
from polarity.game.fold.entries import after
from polarity.game.model.actions import Play
from polarity.game.model.log import GameState, Setup
from polarity.physics.kernels.cache import CACHE_FOLDER
from polarity.physics.named_sets import NAMED_SETS

GAMES = ((3, 0), (3, 1), (5, 0))  # players and seed
LAST_GESTURES = 8


@dataclass(frozen=True)
class Moment:
    game: GameState
    seat: int
    action: Play


def bot_game(players: int, seed: int, name: str = "classic") -> GameState:
    """Played once, then kept beside the kernels, so that new physics or bots play it anew."""
    sources = b"".join(file.read_bytes() for file in sorted(Path(bots.__path__[0]).rglob("*.py")))
    sources += repr(NAMED_SETS[name]).encode()
    path = CACHE_FOLDER / f"bot-game-{players}-{seed}-{zlib.crc32(sources):08x}.json"
    if not path.exists():
        game = play_match(
            Setup(players=players, seed=seed, set=NAMED_SETS[name]), ["steady"] * players
        )
        path.write_bytes(write_record(game))
    return game_of(read_record(path))


def moments_of(game: GameState) -> list[Moment]:
    moments, before = [], GameState.new(game.setup)
    for entry in game.log:
        if isinstance(entry.action, Play) and entry.seat is not None:
            moments.append(Moment(before, entry.seat, entry.action))
        before = after(before, [entry])
    return moments


def late_moments() -> list[Moment]:
    return [moment for each in GAMES for moment in moments_of(bot_game(*each))[-LAST_GESTURES:]]
