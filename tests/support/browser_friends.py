"""People who each have a device of their own, and the network between them and the server."""

from collections import deque
from contextlib import suppress

from playwright.sync_api import Error, expect


def open_table(screen, name, players, **rules):
    """From the home screen to the lobby. Returns the link that it offers."""
    screen.press_in_more("home.friends")
    screen.control("lobby.your_name", "textbox").fill(name or "")
    screen.choose_players(players)
    screen.set_rules(**rules)
    screen.press("lobby.open" if name else "lobby.host_only")
    return link_in(screen, "invite.link")


def link_in(screen, key):
    field = screen.control(key, "textbox")
    expect(field).not_to_have_value("")
    return field.input_value()


def sit(screen, name, field="lobby.your_name"):
    screen.control(field, "textbox").fill(name)
    screen.press("lobby.sit")
    own = screen.page.locator(".seat", has_text=screen.text("lobby.state.own"))
    expect(own.or_(screen.page.locator(".player.own")).filter(has_text=name)).to_be_visible()


def gather(open_screen, names, **rules):
    """A screen for each name, in the order of the seats, with every seat taken."""
    host = open_screen(small=True)
    link = open_table(host, names[0], len(names), **rules)
    screens = [host]
    for name in names[1:]:
        screens.append(open_screen(small=True, at=link))
        sit(screens[-1], name)
    return screens


def start_duel(screens):
    """Through the colours and the bases. Returns the first turn's view."""
    view = screens[0].shown(lambda view: view["drawn"] is not None)
    white, black = screens[view["drawn"]], screens[1 - view["drawn"]]
    white.press("colour_title.white")
    white.press("bases.approve")
    black.press("bases.approve")
    return white.shown(lambda view: view["turn"])


def choose_for(screen, name, option):
    toggle = screen.control("lobby.options", name=name)
    if toggle.get_attribute("aria-expanded") != "true":
        screen.activate(toggle)
    seats = screen.control("lobby.seats", "list")
    screen.activate(seats.get_by_role("button", name=screen.text(f"lobby.option.{option}")))


def drawn_discs(screen):
    """The centres of the discs in the picture."""
    return screen.page.locator("canvas[data-shot]").evaluate("(canvas) => canvas.discs()")


class SlowLine:
    """Delays a page's sockets by `round_trip` ms. It takes effect at the next page load."""

    def __init__(self, page, round_trip):
        self._page, self._delay = page, round_trip / 2
        self._withheld = None
        page.route_web_socket("**/socket", self._connect)

    def withhold(self):
        """From now on, nothing that the server says reaches the page."""
        self._withheld = []

    def deliver(self):
        withheld, self._withheld = self._withheld, None
        for socket, message in withheld:
            socket.send(message)

    def _connect(self, socket):
        def to_page(message):
            if self._withheld is None:
                socket.send(message)
            else:
                self._withheld.append((socket, message))

        server = socket.connect_to_server()
        socket.on_message(self._delayed(server.send))
        server.on_message(self._delayed(to_page))

    def _delayed(self, send):
        # Through a queue, as the waits need not end in the order that they began.
        queue = deque()

        def carry(message):
            queue.append(message)
            with suppress(Error):  # The page closes with messages on their way.
                self._page.wait_for_timeout(self._delay)
                send(queue.popleft())

        return carry
