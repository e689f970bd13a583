"""An evening's sheet, on any kind of screen."""

from playwright.sync_api import expect
from support.browser_screen import Screen


class Sheet:
    """Opens it, with the button that follows a game's scores or with the one in the top bar."""

    def __init__(self, screen, opener="score.evening.standings"):
        self._screen, self.page = screen, screen.page
        screen.activate(self.page.get_by_role("button", name=self.text(opener)))
        expect(self.page.locator(".standings")).to_be_visible()

    def text(self, key, **values):
        return Screen.text(self._screen, key, **values)

    def control(self, key, role="button", **values):
        return self.page.get_by_role(role, name=self.text(key, **values), exact=True)

    def press(self, key, role="button", **values):
        self._screen.activate(self.control(key, role, **values))

    def unfold(self, part):
        self._screen.activate(self.page.get_by_text(self.text(f"evening.{part}.title")))

    def says(self, key, **values):
        expect(self.page.locator(".evening").first).to_contain_text(self.text(key, **values))

    def add(self, name):
        field = self.control("evening.people.name", "textbox")
        field.fill(name)
        self.press("evening.people.add")
        expect(field).to_have_value("")
        expect(self.page.locator(".standings")).to_contain_text(name)

    def start_game(self, number):
        before = self.page.url
        self.press("evening.next.start", number=number)
        expect(self.page).not_to_have_url(before)

    def close(self):
        self.page.keyboard.press("Escape")


def shows_standings(page, points):
    """Best first."""
    expect(page.locator(".standing-who bdi")).to_have_text(list(points))
    expect(page.locator(".standings b")).to_have_text([str(each) for each in points.values()])


def choose_games(screen, games):
    label = Screen.text(screen, "setup.evening.label")
    screen.page.get_by_label(label).select_option(str(games))
