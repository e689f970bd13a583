"""Double taps, as a finger makes them."""

import time

from playwright.sync_api import expect

PAUSED = "[aria-disabled]"


def centre_of(screen, control):
    expect(screen.page.locator(PAUSED)).to_have_count(0)
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def tap_at(screen, spot, when):
    """The tap carries its own time, however slow this machine is."""
    session = screen.page.context.new_cdp_session(screen.page)
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": when, **spot}
        session.send("Input.dispatchMouseEvent", event)


def tap_twice(screen, control, gap, once=None, *, ago=0):
    """`gap` ms apart. The second waits for `once` to be on the page.

    A busy page hears of taps late: the first was made `ago` ms before it is sent.
    """
    spot, start = centre_of(screen, control), time.time() - ago / 1000
    for when in (start, start + gap / 1000):
        tap_at(screen, spot, when)
        if once:
            once.wait_for()
    expect(screen.page.locator(PAUSED)).to_have_count(0)
