"""Reading a screenshot of the table."""

from io import BytesIO

from PIL import Image, ImageStat
from support.browser_player import around, room_at


def colour_at(picture, pixel):
    """Of a PNG: "red", "white", "black" or "cloth"."""
    x, y = map(round, pixel)
    patch = Image.open(BytesIO(picture)).convert("RGB").crop((x - 1, y - 1, x + 2, y + 2))
    red, green, blue = ImageStat.Stat(patch).median
    if red > 2 * green and red > 150:
        return "red"
    if min(red, green, blue) > 190:
        return "white"
    if max(red, green, blue) < 80:
        return "black"
    return "cloth" if red > green > blue else f"unknown: {red, green, blue}"


def check_picture(picture, view, pixel_of):
    """At the start of a game, each disc shows in its colour where the view has it, on the cloth."""
    assert len(view["board"]) > 1
    for piece in view["board"]:
        x, y, _ = piece["stacks"][0]["centre"]
        # Off the centre, where the red disc has its dot.
        top = pixel_of(x + view["set"]["diameter"] / 4, y, view["set"]["thickness"])
        assert colour_at(picture, top) == ("red" if piece["kind"] == "red" else piece["colour"])
    bare = [spot for spot in around((0, 0), 170) if room_at(view, spot) > 40]
    assert {colour_at(picture, pixel_of(*spot)) for spot in bare} == {"cloth"}
