"""`polarity settle`."""

from dataclasses import asdict
from typing import Annotated

import typer

from polarity.cli.options import AsJson, file_or_stdin
from polarity.cli.output import print_json, print_line
from polarity.cli.try_report import print_recorded_try
from polarity.cli.waiting import prepare_physics


def settle(
    source: Annotated[str, typer.Argument(metavar="SCENE", help="JSON. - reads stdin.")],
    as_json: AsJson = False,
) -> None:
    """Let a position come to rest, or run the gesture of a reported one."""
    from polarity.formats.scene import read_scene

    scene = read_scene(file_or_stdin(source, "scene"))
    prepare_physics(scene.disc_set)
    if scene.gesture:
        print_recorded_try(scene.disc_set, scene.gesture, as_json)
        return

    from polarity.analysis.settling import settle_stacks

    rest = settle_stacks(scene.disc_set, scene.stacks())
    discs = [
        {
            "state": fate.state,
            "x": round(fate.stack.centre[0], 3) + 0.0,
            "y": round(fate.stack.centre[1], 3) + 0.0,
            "tilt": round(fate.stack.tilt, 3),
            "heading": round(fate.stack.heading, 3) if fate.stack.tilt > 0.001 else 0.0,
            "face": entry.face_when(fate.stack.white_up),
            "force": fate.force,
            "torque": fate.torque,
        }
        for entry, fate in zip(scene.entries, rest.fates, strict=True)
    ]
    seconds = round(rest.seconds, 3)
    if as_json:
        used = asdict(scene.disc_set)
        print_json({"settled": rest.settled, "seconds": seconds, "set": used, "discs": discs})
        return
    print_line(f"{'At rest' if rest.settled else 'Damped to rest'} after {seconds:g} s")
    for index, disc in enumerate(discs):
        place = f"({disc['x']:.1f}, {disc['y']:.1f}), tilted {disc['tilt']:.1f}°"
        print_line(f"{index:3}. {disc['state']}, {disc['face']} up, at {place}")
