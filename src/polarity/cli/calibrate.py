"""`polarity calibrate`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from polarity.cli.options import AsJson, require_playable
from polarity.cli.output import print_json, print_line
from polarity.cli.saving import check_writable, save
from polarity.cli.waiting import prepare_physics
from polarity.physics.disc_set import DiscSet


def _measure(unit: str, meaning: str) -> Any:
    def read(typed: str | float) -> float:
        """As people write it: 27,5 or 27.5 mm."""
        try:
            return float(str(typed).strip().lower().removesuffix(unit).replace(",", "."))
        except ValueError:
            raise typer.BadParameter(f"{typed!r} is not a number of {unit or 'its own'}") from None

    return typer.Option(parser=read, metavar=unit.upper() or "N", help=meaning)


def calibrate(
    diameter: Annotated[float, _measure("mm", "Of a disc.")],
    thickness: Annotated[float, _measure("mm", "Of a disc: measure a stack of ten.")],
    mass: Annotated[float, _measure("g", "Of a disc: weigh ten, well away from a steel pan.")],
    gap: Annotated[
        list[float],
        _measure("mm", "From a lone base's rim to the edge its leaner stands on. May be repeated."),
    ],
    angle: Annotated[list[float], _measure("°", "Of that leaner from the mat; one for each gap.")],
    out: Annotated[Path, typer.Option(metavar="SET", help="The file to write.")],
    magnet_diameter: Annotated[float | None, _measure("mm", "If it is known.")] = None,
    magnet_thickness: Annotated[float | None, _measure("mm", "If it is known.")] = None,
    friction: Annotated[float, _measure("", "On the mat.")] = DiscSet.friction,
    circle: Annotated[float, _measure("mm", "Its diameter.")] = DiscSet.circle,
    as_json: AsJson = False,
) -> None:
    """Fit a disc set to what a ruler and kitchen scales say of a real one."""
    if len(gap) != len(angle):
        raise typer.BadParameter(
            f"give one --angle for each --gap, not {len(angle)} for {len(gap)}"
        )
    check_writable(out, "set")
    if magnet_diameter is None:
        magnet_diameter = round(diameter * DiscSet.magnet_diameter / DiscSet.diameter, 2)
    if magnet_thickness is None:
        magnet_thickness = round(thickness * DiscSet.magnet_thickness / DiscSet.thickness, 2)
    like = DiscSet(
        diameter, thickness, magnet_diameter, magnet_thickness, 1, mass, friction, circle
    )
    prepare_physics(like)

    from polarity.formats.set_file import write_set
    from polarity.physics.calibration import Measured, fit_remanence

    leaners = [Measured(*each) for each in zip(gap, angle, strict=True)]
    fit = fit_remanence(like, leaners)
    require_playable(fit.disc_set)
    try:
        save(out, write_set(fit.disc_set), "set")
    finally:  # The result is worth having, even when the disk is full.
        if as_json:
            angles = [round(each, 1) for each in fit.angles]
            print_json({"set": asdict(fit.disc_set), "angles": angles})
        else:
            print_line(f"Remanence: {fit.disc_set.remanence:.3f} T")
            for leaner, fitted in zip(leaners, fit.angles, strict=True):
                print_line(f"For {leaner}, the simulated disc leans at {fitted:.0f}°")
    if not as_json:
        print_line(f"Play with it: polarity serve --set {out}")
