"""Screens at a table of one's own, whose code is on the page rather than in its address."""

from support.browser_keyboard import KeyboardScreen
from support.browser_screen import Screen


class SoloScreen(Screen):
    @property
    def code(self):
        return self.page.locator(".room").get_attribute("data-code")


class SoloKeyboardScreen(SoloScreen, KeyboardScreen):
    pass
