"""Films the README's animation: a lean, then a chain reaction and its slow motion.

Only the pointer is scripted. Build the page first, with `make page`.
"""

import math
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright
from readme_film.position import (
    COMING_IN,
    FLOATING,
    TOO_NEAR,
    LeanSite,
    middle_game,
    safe_berth,
    worst_berth,
)
from readme_film.studio import FRAME_MS, Studio

FILM = Path(__file__).parents[1] / "docs" / "images" / "lean-and-snap.webp"
SEED = 2
WINDOW, SIZE = (848, 530), (640, 400)
QUALITY = 78
PIXELS_A_MM = 9  # of drag, as in web/src/table/steering.ts


def play(studio: Studio, site: LeanSite, distance: float, frames: int) -> None:
    """Tap beside the support, slide in to `distance` diameters over `frames`, and let go."""
    page, size = studio.page, studio.game.setup.set.diameter

    def pixel_of(spot: tuple[float, float]) -> tuple[float, float]:
        pixel = page.evaluate("(at) => document.querySelector('canvas').project(...at)", list(spot))
        return pixel["x"], pixel["y"]

    start, version = site.at(COMING_IN * size), studio.game.version
    page.mouse.click(*pixel_of(start))
    studio.roll(20)
    way = math.copysign(1, pixel_of(site.support)[0] - pixel_of(start)[0])
    stride = way * PIXELS_A_MM * (COMING_IN - distance) * size / frames
    x, y = WINDOW[0] / 2, WINDOW[1] / 4
    page.mouse.move(x, y)
    page.mouse.down()
    for frame in range(1, frames + 1):
        page.mouse.move(x + frame * stride, y)
        studio.roll()
    page.mouse.up()
    studio.roll(4)
    page.keyboard.press("Space")
    while page.evaluate("Number(document.querySelector('.room').dataset.version)") == version:
        studio.roll()
    assert studio.game.last
    print(studio.game.last.entry.outcome)


def main() -> None:
    with sync_playwright() as playwright:
        studio = Studio(playwright, middle_game(SEED), *WINDOW)
        studio.roll(8)
        play(studio, safe_berth(studio.game), FLOATING, 16)
        studio.roll(42)
        play(studio, worst_berth(studio.game), TOO_NEAR, 16)
        while studio.page.locator(".slow-motion.playing").count():
            studio.roll()
        studio.roll(24)
    first, *rest = (each.resize(SIZE, Image.Resampling.LANCZOS) for each in studio.pictures)
    first.save(FILM, save_all=True, append_images=rest, duration=FRAME_MS, quality=QUALITY, kmax=0)
    print(f"{FILM.name}: {len(rest) + 1} frames, {FILM.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
