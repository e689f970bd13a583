"""An evening as anyone may see it. Its only bets are those of finished games."""

from polarity.game.model.evening_actions import FinishedGame
from polarity.game.model.log import GameState
from polarity.game.model.values import Shown
from polarity.game.next_game import NextGame, next_game_of
from polarity.game.table_rules import RuleSetting, departures_of
from polarity.rules.evening import EveningStanding, champions_of, points_of, standings_of
from polarity.rules.house_rules import HouseRules
from polarity.rules.ranking import Result


class EveningGame(Shown):
    number: int
    code: str | None
    """Of its room; null for this one."""
    result: Result
    points: tuple[float, ...]
    """By seat."""
    first: str
    rules: HouseRules
    departures: tuple[RuleSetting, ...]
    corrected_from: Result | None


class EveningView(Shown):
    planned: int
    """How many games it is to have."""
    number: int
    """Of this room's game, from 1. It is past `planned` if the evening was cut short during it."""
    games: tuple[EveningGame, ...]
    """Those that are finished."""
    standings: tuple[EveningStanding, ...]
    champions: tuple[str, ...]
    chairs: tuple[str, ...]
    """Everyone present, clockwise."""
    waiting: tuple[str, ...]
    """Those of them who have no seat in this game."""
    next: NextGame | None
    """Null unless this game is over, and another is to come."""


def evening_view(game: GameState) -> EveningView | None:
    evening = game.evening
    if evening is None:
        return None
    finished = game.evening_games
    played = [each.played for each in finished]
    champions = champions_of(played, evening.games)
    return EveningView(
        planned=evening.games,
        number=evening.number,
        games=tuple(_game(number, each) for number, each in enumerate(finished, 1)),
        standings=standings_of(played, evening.chairs),
        champions=champions,
        chairs=evening.chairs,
        waiting=tuple(each.name for each in evening.waiting),
        next=next_game_of(game) if game.phase == "over" and not champions else None,
    )


def _game(number: int, game: FinishedGame) -> EveningGame:
    result, first = game.played
    return EveningGame(
        number=number,
        code=game.code,
        result=result,
        points=points_of(result),
        first=first,
        rules=game.count.rules,
        departures=departures_of(len(result.players), game.count.rules),
        corrected_from=game.miscount.result if game.miscount else None,
    )
