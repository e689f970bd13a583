"""The companion as people round a table use it."""

import re
from pathlib import Path

from playwright.sync_api import expect
from support.browser import HOME_NETWORK_NAME
from support.browser_screen import Screen
from support.forked_server import ForkedServer


class HomeServer(ForkedServer):
    """Known by a name other than localhost, which browsers trust no more than a home network."""

    def __init__(self, *options, **changed_limits):
        super().__init__(*options, **changed_limits)
        self.public_url = f"http://{HOME_NETWORK_NAME}:{self.port}"
        self._command += ["--public-url", self.public_url]


class Phone(Screen):
    """Keys are those of the companion's texts, unless they start with a slash."""

    taps = 0

    def text(self, key, **values):
        return super().text(key[1:] if key[0] == "/" else f"companion.{key}", **values)

    def activate(self, control):
        self.taps += 1
        super().activate(control)

    def sees(self, key, **values):
        expect(self.page.locator("main")).to_contain_text(self.text(key, **values))

    def in_step(self):
        """Wait until the page shows the game as it stands."""
        view = self.view()
        expect(self.page.locator("main")).to_have_attribute("data-version", str(view["version"]))
        return view

    def tell(self, key, role="button", **values):
        """Press something that changes the game, and return the view that follows."""
        before = self.in_step()["version"]
        self.press(key, role, **values)
        expect(self.page.locator("main")).not_to_have_attribute("data-version", str(before))
        return self.in_step()

    def set_up(self, names, *, players=None, discs=None, **rules):
        """From the home page. With `players`, the others will bring their own phones."""
        self.press_in_more("/home.companion")
        count = self.page.get_by_role("radio", name=str(players or len(names)), exact=True)
        if not count.is_checked():
            self.activate(count)
        if players:
            self.press("names.each", "radio")
            self.control("names.yours", "textbox").fill(names[0])
        else:
            for number, name in enumerate(names, 1):
                self.control("/setup.name_of", "textbox", number=number).fill(name)
        self.press("next")
        if discs:
            self.control("deal.discs", "spinbutton").fill(str(discs))
        if rules:
            self.activate(self.page.get_by_text(self.text("/setup.house_rules")))
        for rule, value in rules.items():
            self.page.get_by_label(self.text(f"/setup.rules.{rule}.label")).select_option(value)

    def deal(self):
        self.press("deal.done")
        self.page.wait_for_url("**/room/*")

    def bet(self, colour, number):
        self.press(f"/colour_title.{colour}", "radio")
        self.activate(self.page.get_by_role("radio", name=re.compile(f"^{number} ")))
        self.tell("/bets.confirm")

    def bet_in_turn(self, bets):
        for name, bet in bets.items():
            self.press("/bets.i_am", name=name)
            self.bet(*bet)

    def start(self, tracking=None, face="plus"):
        """From the last bet to the first turn."""
        if tracking:
            self.tell(f"track.{tracking}.name", "radio")
        self.press("next")
        self.press("bases.done")
        return self.tell(f"red.{face}")

    def shows_turn(self, name, colour):
        words = f"{name} {self.text('play.plays')} {self.text(f'/colour_title.{colour}')}"
        expect(self.page.get_by_role("heading", level=1)).to_have_text(words)

    def towers(self, colour):
        return self.control(f"count.towers.{colour}", "spinbutton")

    def hand(self, name):
        return self.control("count.hand_of", "spinbutton", name=name)

    def fill_count(self, white, black, hands):
        self.towers("white").fill(str(white))
        self.towers("black").fill(str(black))
        for name, hand in hands.items():
            self.hand(name).fill(str(hand))

    def reveal(self, names):
        for shown, name in enumerate(names):
            expect(self.control("/score.reveal", name=name)).to_be_visible()
            expect(self.page.locator(".score-bet")).to_have_count(shown)
            self.press("/score.reveal", name=name)

    def shows_scores(self, scores):
        """In order of rank."""
        expect(self.page.locator(".score-name bdi")).to_have_text(list(scores))
        expect(self.page.locator(".score")).to_have_text([str(each) for each in scores.values()])

    def download(self, key):
        with self.page.expect_download() as download:
            self.press(key, "link")
        return Path(download.value.path())
