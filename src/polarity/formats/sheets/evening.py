"""An evening's standings as a CSV file: a row for each person, and three columns for each game."""

from collections.abc import Iterator

from polarity.formats.sheets.export import Language, as_csv, as_text
from polarity.game.evening_view import EveningView
from polarity.rules.evening import MISSED_GAME, EveningStanding
from polarity.texts import read_texts

_COLUMNS = ("rank", "name", "points", "wins", "played")
_GAME_COLUMNS = ("game_points", "game_rank", "game_score")


def write_evening(evening: EveningView, language: Language) -> bytes:
    words = read_texts(language, "sheet")["evening"]

    def decimal(points: float) -> str:
        return f"{points:g}".replace(".", words["decimal"])

    def row(person: EveningStanding) -> Iterator[object]:
        yield from (person.rank, as_text(person.name), decimal(person.points))
        yield from (person.wins, person.played)
        for game, points in zip(evening.games, person.by_game, strict=True):
            seat = next((each for each in game.result.players if each.name == person.name), None)
            yield decimal(MISSED_GAME if points is None else points)
            yield from (seat.rank, seat.score) if seat else (None, None)

    headings = [words[column] for column in _COLUMNS] + [
        words[column].format(number=game.number)
        for game in evening.games
        for column in _GAME_COLUMNS
    ]
    return as_csv([headings, *map(row, evening.standings)], language)
