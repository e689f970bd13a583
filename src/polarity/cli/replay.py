"""`polarity replay`."""

from typing import TYPE_CHECKING, Annotated

import typer

from polarity.cli.game_report import print_game
from polarity.cli.options import AsJson, file_or_stdin
from polarity.cli.output import print_error, print_line
from polarity.cli.waiting import note, prepare_physics, status_line
from polarity.formats.errors import FormatError

if TYPE_CHECKING:
    from polarity.formats.record import Record

DIFFERENT = 1


def replay(
    source: Annotated[str, typer.Argument(metavar="RECORD", help="- reads stdin.")],
    verify: Annotated[
        bool,
        typer.Option(
            "--verify", help="Run the physics again; exit with 1 at the first difference."
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show a recorded game."""
    from polarity.formats.record import game_of, read_record

    record = read_record(file_or_stdin(source, "record"))
    game = game_of(record)
    if game.phase != "over":
        raise FormatError(f"the record stops after {len(game.log)} entries, before the game's end")
    if verify:
        _verify(record)
    if not as_json:
        _print_turns(record)
    print_game(game, as_json)


def _verify(record: "Record") -> None:
    from polarity.analysis.verify import first_difference

    if record.shortened:
        raise FormatError("the record was shortened to fit the size limit, and cannot be verified")
    prepare_physics(record.setup.set)
    total = len(record.log)
    with status_line() as show:
        found = first_difference(record.setup, record.log, lambda i: show(f"Entry {i} of {total}"))
    if found:
        print_error(f"the game differs at {found}")
        raise typer.Exit(DIFFERENT)
    note(f"Verified: all {total} entries come out as recorded.")


def _print_turns(record: "Record") -> None:
    from polarity.game.fold.entries import fold
    from polarity.game.model.log import GameState

    game = GameState.new(record.setup)
    for entry in record.log:
        before, game = game, fold(game, entry)
        if game.last is before.last or entry.seat is None:
            continue
        what: str = entry.outcome.verdict if entry.outcome else entry.action.type
        if entry.outcome and entry.outcome.faults:
            what += f" ({', '.join(entry.outcome.faults)})"
        turn, name = before.state.turns + 1, game.names[entry.seat]
        hand = game.state.hand_of(entry.seat)
        print_line(f"{turn:3}. {name}, {before.state.colour}: {what}; {hand} in hand")
