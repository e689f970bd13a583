"""Makes the README's pictures: a lean on a tall tower, then a chain reaction; and the whole table.

Only the pointer is scripted. Build the page first, with `make page`.
"""

import math
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright
from readme_film.position import LeanSite, best_site, middle_game, worst_site
from readme_film.studio import FRAME_MS, Studio, launch

from polarity.game.model.log import GameState

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FILM, TABLE = IMAGES / "lean-and-snap.webp", IMAGES / "table.jpg"
SEED = 2
WINDOW, SIZE = (848, 530), (640, 400)
TABLE_WINDOW, TABLE_SCALE = (1280, 800), 1.5
QUALITY, TABLE_QUALITY = 74, 85
PIXELS_A_MM, PIXELS_A_DEGREE = 1 / 0.11, 1 / 0.14  # of drag, as in web/src/table/steering.ts


def play(studio: Studio, site: LeanSite, reach: float, frames: int) -> None:
    """Tap beside the support, slide in to `reach` over `frames`, and let go."""
    page, version = studio.page, studio.game.version

    def pixel_of(spot: tuple[float, float]) -> tuple[float, float]:
        pixel = page.evaluate("(at) => document.querySelector('canvas').project(...at)", list(spot))
        return pixel["x"], pixel["y"]

    page.mouse.click(*pixel_of(site.tap))
    studio.roll(20)
    way = math.copysign(1, pixel_of(site.support)[0] - pixel_of(site.tap)[0])
    across = way * PIXELS_A_MM * (site.start.reach - reach)
    x, y = WINDOW[0] / 2, WINDOW[1] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    for frame in range(1, frames + 1):
        # The page may have chosen a roomier side than the one that was tapped.
        turn = (site.bearing - studio.first_heading) % 360 - 180 if studio.is_holding else 0
        down = way * PIXELS_A_DEGREE * turn
        page.mouse.move(x + across * frame / frames, y + down * frame / frames)
        studio.roll()
    page.mouse.up()
    studio.roll(8)
    page.keyboard.press("Space")
    while page.evaluate("Number(document.querySelector('.room').dataset.version)") == version:
        studio.roll()
    assert studio.game.last
    print(studio.game.last.entry.outcome, flush=True)


def film(browser: Browser, game: GameState) -> GameState:
    """Returns the game as it stood after the lean."""
    studio = Studio(browser, game, WINDOW)
    studio.clear_the_set()
    studio.roll(8)
    site = best_site(game)
    play(studio, site, site.floating, 16)
    leaned = studio.game
    studio.roll(36)
    site = worst_site(leaned)
    play(studio, site, site.too_near, 16)
    while studio.page.locator(".slow-motion.playing").count():
        studio.roll()
    studio.roll(20)
    studio.page.close()
    first, *rest = (each.resize(SIZE, Image.Resampling.LANCZOS) for each in studio.pictures)
    first.save(FILM, save_all=True, append_images=rest, duration=FRAME_MS, quality=QUALITY, kmax=0)
    print(f"{FILM.name}: {len(rest) + 1} frames, {FILM.stat().st_size / 1e6:.2f} MB")
    return leaned


def photograph(browser: Browser, game: GameState) -> None:
    studio = Studio(browser, game, TABLE_WINDOW, TABLE_SCALE)
    studio.roll(3)
    studio.pictures[-1].save(TABLE, quality=TABLE_QUALITY, optimize=True)
    print(f"{TABLE.name}: {TABLE.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        photograph(browser, film(browser, middle_game(SEED)))


if __name__ == "__main__":
    main()
