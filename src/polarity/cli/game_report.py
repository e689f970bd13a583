"""Printing a finished game."""

from typing import TYPE_CHECKING

from polarity.cli.output import print_json, print_line, print_result

if TYPE_CHECKING:
    from polarity.game.model.log import GameState

_ENDINGS = {
    None: "the table stopped",
    "empty_hand": "a hand was emptied",
    "last_player": "one side was left",
    "no_base": "a side had no base left",
    "turn_limit": "the turn limit was reached",
}


def print_game(game: "GameState", as_json: bool) -> None:
    from polarity.game.summary import summarise

    summary = summarise(game)
    if as_json:
        print_json(summary)
        return
    faults = ", ".join(f"{count} {name}" for name, count in summary["faults"].items() if count)
    print_line(
        f"Seed {summary['seed']}: {summary['turns']} turns, until {_ENDINGS[summary['end']]}"
    )
    print_line(f"Leans: {summary['leans']}. Faults: {faults or 'none'}")
    print_result(game.result)
