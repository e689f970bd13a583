"""As much of a Screen and a Player as a short game needs, in a browser that Selenium drives."""

import math

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from support.browser import PATIENCE
from support.browser_player import GAUGE, STILL_FRAMES, lean_sites, spot_of, stride_for
from support.browser_screen import fill_in, read_locale

# Selenium hears neither the page's errors nor its socket.
LISTEN = """
    const heard = (window.heard = { errors: [], aim: 0, framesSinceAim: 0, feel: null });
    addEventListener("error", (event) => heard.errors.push(event.message));
    addEventListener("unhandledrejection", (event) => heard.errors.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => heard.errors.push(event.blockedURI));
    console.error = (...words) => heard.errors.push(words.join(" "));
    // The static site's hook calls this too.
    window.overheard = (way, text) => {
        const message = JSON.parse(text), { type, number = 0 } = message;
        if (type === "begin" || type === "aim") [heard.aim, heard.framesSinceAim] = [number, 0];
        if (way === "sent") return;
        if (type !== "presence") heard.feel = message.feel ?? null;
        heard.framesSinceAim += message.aim_number === heard.aim;
    };
    const hear = ({ data }) => overheard("received", data);
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        overheard("sent", data);
        this.addEventListener("message", hear);
        send.call(this, data);
    };"""
PIXEL_OF = """
    const canvas = document.querySelector("canvas[data-shot=wide][data-moving=false]");
    return canvas?.project(...arguments[0]);"""
FORGET_FRAMES = """
    const done = arguments[0];
    requestAnimationFrame(() => done((heard.framesSinceAim = 0)));"""


class SeleniumScreen:
    def __init__(self, driver, url, patience=PATIENCE):
        self.driver, self._texts = driver, read_locale("en")
        self._waiting = WebDriverWait(
            driver, patience / 1000, 0.1, [StaleElementReferenceException]
        )
        driver.get(url)
        driver.execute_script(LISTEN)

    def go(self, route):
        self.driver.execute_script("location.hash = arguments[0]", route)

    def errors(self):
        return self.driver.execute_script("return heard.errors")

    def until(self, script, *arguments):
        return self._waiting.until(lambda it: it.execute_script(script, *arguments), script)

    def texts(self, selector):
        """Of what matches, once it has all faded in."""

        def read(driver):
            found = [each.text for each in driver.find_elements(By.CSS_SELECTOR, selector)]
            return all(found) and found

        return self._waiting.until(read, f"{selector} never shows")

    def press(self, key, **values):
        self.press_words(fill_in(self._texts[key], **values))

    def press_words(self, words):
        """The button or the choice that starts with them."""

        def click(driver):
            path = f'(//button | //label)[starts-with(normalize-space(), "{words}")]'
            for control in driver.find_elements(By.XPATH, path):
                is_paused = control.get_dom_attribute("aria-disabled")
                if control.is_displayed() and control.is_enabled() and not is_paused:
                    control.click()
                    return True
            return False

        self._waiting.until(click, f"nothing to press says {words}")

    def shows(self, view):
        self.until(f"return document.querySelector('.room[data-version=\"{view['version']}\"]')")

    def pixel_of(self, x, y, z=0):
        pixel = self.until(PIXEL_OF, [x, y, z])
        return round(pixel["x"]), round(pixel["y"])

    def lean(self, view):
        """Close in until the gauge says that the disc floats, and let go."""
        support, spot = lean_sites(view)[0]
        self._drag(self.pixel_of(*spot), 0)
        self.until("return heard.feel?.height < 2")
        while stride := stride_for(self._gauge_once_still(), view["set"]["diameter"]):
            to, start = self.driver.execute_script(
                "return arguments[0].map((at) => document.querySelector('canvas').project(...at))",
                [spot_of(support), spot],
            )
            across = round(stride * math.copysign(1, to["x"] - start["x"]))
            self._drag((round(start["x"]), round(start["y"])), across)
        self.press("hand.let_go")

    def _gauge_once_still(self):
        self.driver.execute_async_script(FORGET_FRAMES)
        self.until(f"return heard.framesSinceAim >= {STILL_FRAMES}")
        return self.driver.execute_script(f"return ({GAUGE})()")

    def _drag(self, start, across):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*start).pointer_down()
        if across:
            actions.move_by_offset(across // 2, 0).move_by_offset(across - across // 2, 0)
        actions.release().perform()
