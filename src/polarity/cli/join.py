"""`polarity join`."""

from dataclasses import asdict
from typing import Annotated

import typer

from polarity.bots.loading import check_name, label_of
from polarity.cli import options
from polarity.cli.output import print_json, print_result
from polarity.cli.waiting import INTERRUPTED, note, prepare_physics
from polarity.lab.watchdog import MOVE_SECONDS
from polarity.rules.errors import RuleError

_SEAT_IS_LOST = ("unseated", "bad_token", "no_such_room")


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The room's invitation link.")],
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=f"{options.BOT_CHOICES}.")],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="At the table; the bot's own if left out."),
    ] = None,
    seed: options.Seed = None,
    tremor: options.Tremor = 1.0,
    move_seconds: options.MoveSeconds = MOVE_SECONDS,
    as_json: options.AsJson = False,
) -> None:
    """Seat a bot of your own in a room, and play its game from this computer."""
    import httpx

    from polarity.cli.room_client import Link
    from polarity.cli.seated_bot import SeatedBot, load, room_to_play_in, seat_in
    from polarity.lab.worker import Worker

    check_name(bot)
    with httpx.Client() as http, Worker(move_seconds, reads_stdin=True) as worker:
        room = room_to_play_in(http, Link.read(link))
        worker.call(load, bot)  # A bot that cannot play must not hold up a table.
        view = room.view()
        prepare_physics(view.set)
        if not room.link.tokens:
            names = [player.name for player in view.players]
            room.take_seat(_free_name(label_of(bot), names) if name is None else name, tremor)
        seated = SeatedBot(room, bot, options.seed_or_drawn(seed), worker)
        again = f"give this link instead, and keep it secret: {room.link}"
        try:
            view = seated.play()
        except KeyboardInterrupt:
            note(f"Stopped. To go on in the same seat, {again}")
            raise typer.Exit(INTERRUPTED) from None
        except RuleError as error:
            if error.code not in _SEAT_IS_LOST:
                note(f"The seat is kept. To go on in it, {again}")
            raise
    note(f"If a rematch is called, {again}")
    assert view.result is not None
    if as_json:
        print_json({**asdict(view.result), "end": view.ending, "seat": seat_in(view)})
    else:
        print_result(view.result)


def _free_name(label: str, taken: list[str]) -> str:
    names = (label, *(f"{label} {number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if name.casefold() not in map(str.casefold, taken))
