"""The lesson for a whole table, as a group round one phone follows it."""

from playwright.sync_api import expect
from support.browser_screen import Screen

DEMONSTRATIONS = ("hold", "lean", "miss", "fall", "snap", "capture", "red", "bet")
STEPS = ("goal", *DEMONSTRATIONS, "practice")


def press(screen, key, role="link"):
    """By the text's whole key, on any kind of screen."""
    screen.activate(screen.page.get_by_role(role, name=Screen.text(screen, key), exact=True))


def at_step(screen, step):
    """Wait for its words and, if it has one, for its demonstration."""
    lesson = screen.page.locator(f".lesson[data-step={step}]")
    expect(lesson.locator(".lesson-words > p").first).to_be_visible()
    if step in DEMONSTRATIONS:
        expect(lesson.locator("canvas[data-moving]").first).to_be_visible()


def go_through_lesson(screen, *, practise=False):
    """From the first step of the companion's set-up, and back to it or on to the practice game."""
    press(screen, "rules.teach")
    for step in STEPS[:-1]:
        at_step(screen, step)
        press(screen, "lesson.next")
    at_step(screen, STEPS[-1])
    if practise:
        press(screen, "lesson.practise", "button")
    else:
        press(screen, "lesson.to_the_set_up")
    expect(screen.page.locator(".lesson")).to_have_count(0)
