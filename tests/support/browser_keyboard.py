"""The page as someone with no pointer uses it. A Player plays through it as through any Screen."""

import math

from support.browser_screen import Screen

# What one press does, as in web/src/table/keys.ts and cursor.ts.
STEP, STRIDE = 8, 32  # px of drag
PLACING = 0.5  # mm a pixel
SIDE_STEP = 15  # degrees

MOST_TABS = 80
ENDINGS = {
    "hand.let_go": "Space",
    "hand.set_down": "Space",
    "hand.drop": "Space",
    "hand.lift_away": "Escape",
}

# Tab stops at one radio button of a group; the arrows reach the others.
FOCUS_IS = """(control) => {
    const focused = document.activeElement;
    if (focused === control || focused === control.closest("summary")) return "on it";
    return control.type === "radio" && focused.name === control.name ? "in its group" : "elsewhere";
}"""


class KeyboardScreen(Screen):
    def activate(self, control):
        control.wait_for()
        for _ in range(MOST_TABS):
            focus = control.evaluate(FOCUS_IS)
            if focus == "on it":
                is_link = control.evaluate("(control) => control.matches('a')")
                self.page.keyboard.press("Enter" if is_link else "Space")
                return
            self.page.keyboard.press("ArrowRight" if focus == "in its group" else "Tab")
        raise AssertionError(f"the keyboard never reaches {control}")

    def tap_mat(self, x, y, z=0):
        """Do with keys what a tap there would: take a piece, lean beside one, or choose a spot."""
        self.pixel_of(x, y, z)
        self.focus_table()
        self.page.keyboard.press("ArrowRight")
        grip = self._aiming()["grip"]
        if grip and grip["kind"] == "place":
            self.drag_by((x - grip["spot"]["x"]) / PLACING, (grip["spot"]["y"] - y) / PLACING)
            return
        centre = self._choose_nearest((x, y), on_it=z > 0)
        if z == 0:
            bearing = math.degrees(math.atan2(y - centre[1], x - centre[0]))
            turn = (bearing - self._aiming()["grip"]["bearing"] + 180) % 360 - 180
            self._repeat("ArrowDown" if turn > 0 else "ArrowUp", round(abs(turn) / SIDE_STEP))
        self.page.keyboard.press("Space")

    def tap(self, pixel):
        raise AssertionError("this screen has no pointer")

    def drag(self, start, end):
        raise AssertionError("this screen has no pointer")

    def drag_by(self, right, down):
        self.focus_table()
        for pixels, keys in ((right, ("Left", "Right")), (down, ("Up", "Down"))):
            strides, rest = divmod(abs(pixels), STRIDE)
            self._repeat(f"Shift+Arrow{keys[pixels > 0]}", int(strides))
            self._repeat(f"Arrow{keys[pixels > 0]}", round(rest / STEP))

    def end_gesture(self, key):
        if self.page.locator(".hand-controls:enabled").count():
            self.focus_table()
            self.page.keyboard.press(ENDINGS[key])

    def focus_table(self):
        table = self.page.locator("canvas.table")
        for _ in range(MOST_TABS):
            if table.evaluate(FOCUS_IS) == "on it":
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("the keyboard never reaches the table")

    def _aiming(self):
        return self.page.locator("canvas.table").evaluate("(canvas) => canvas.aiming()")

    def _choose_nearest(self, spot, *, on_it):
        """Go once through the pieces on offer, then on to the nearest. Returns its centre."""
        centres = []
        while (aiming := self._aiming())["centre"] not in [centre for centre, _ in centres]:
            centres.append((aiming["centre"], on_it or aiming["grip"]["kind"] == "lean"))
            self.page.keyboard.press("ArrowRight")
        nearest = min(centres, key=lambda each: (not each[1], math.dist(each[0][:2], spot)))
        self._repeat("ArrowRight", centres.index(nearest))
        return nearest[0]

    def _repeat(self, key, times):
        for _ in range(times):
            self.page.keyboard.press(key)
