"""The site as a visitor's phone has it, with its service worker and its copy for offline use."""

from playwright.sync_api import expect
from support.browser_screen import Screen
from support.browser_site import ThroughTheWorker
from support.companion import Phone


class Visitor(Screen):
    def __init__(self, page, url, **options):
        super().__init__(page, url, **options)
        self.companion = Phone(
            page, url, **options | {"transport": ThroughTheWorker(page.evaluate)}
        )
        """The same page, for the companion's screens."""

    @property
    def code(self):
        """A table of one's own has it on the page, and a game in the address."""
        return self.page.locator(".room").get_attribute("data-code") or super().code

    def sees(self, key, **values):
        expect(self.page.locator("body")).to_contain_text(self.text(key, **values))

    def go_home(self):
        self.press("common.home", "link")

    def open_backups(self):
        self.press("site.device.title", "link")

    def wait_for_offline_copy(self):
        self.sees("site.device.ready")

    def lose_network(self, host):
        """The browser's own cache is emptied too, or it would hide a gap in the site's copy."""
        host.stop()
        self.page.context.set_offline(True)
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
