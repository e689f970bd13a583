"""Whether a page fits its window, by asking the browser what is on top of each control."""

from pathlib import Path
from typing import NamedTuple

MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")


class Window(NamedTuple):
    width: int
    height: int
    touch: bool = False
    notch: int = 0
    """On either side, as an iPhone reports it in landscape."""
    home_bar: int = 0

    def __str__(self):
        return f"{self.width}x{self.height}"


NOTCHED = Window(812, 375, touch=True, notch=50, home_bar=21)
WINDOWS = (
    Window(640, 360, touch=True),
    NOTCHED,
    Window(900, 600),
    Window(1366, 650),
    Window(360, 640, touch=True),
)


class Inspector:
    """For a page opened with no touch screen, as only then can it be given and denied one."""

    def __init__(self, page):
        self._page, self._tools = page, page.context.new_cdp_session(page)

    def misfits(self, window):
        """Leaves the page in that window."""
        insets = {"left": window.notch, "right": window.notch, "bottom": window.home_bar}
        self._tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self._tools.send("Emulation.setTouchEmulationEnabled", {"enabled": window.touch})
        self._page.set_viewport_size({"width": window.width, "height": window.height})
        return self._page.evaluate(MISFITS, insets)
