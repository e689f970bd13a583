"""The tutorial, as a newcomer who does what it says goes through it."""

from playwright.sync_api import expect


def at_step(screen, step):
    expect(screen.control(f"tutorial.{step}.title", "heading")).to_be_visible()
    expect(screen.page.locator(".dock.yours")).to_be_visible()
    return screen.shown()


def move_on(screen, step):
    expect(screen.page.locator(".verdict h2")).to_have_text(
        screen.text(f"tutorial.{step}.well_done")
    )
    screen.press("tutorial.next")


def finish_tutorial(screen, player):
    """From the home page to the scores of the last step."""
    screen.press("home.tutorial", "link")
    player.lean(at_step(screen, "lean"))
    move_on(screen, "lean")
    player.snap(at_step(screen, "snap"))
    move_on(screen, "snap")
    player.convert(at_step(screen, "convert"))
    move_on(screen, "convert")
    player.set_down(player.lift(at_step(screen, "capture")))
    move_on(screen, "capture")
    player.set_down(at_step(screen, "red"), (0, -25))
    move_on(screen, "red")
    screen.bet("black", 6)
    player.lean(player.set_down(player.lift(at_step(screen, "score")), (0, -150)))
