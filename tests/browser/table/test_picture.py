"""What the table really looks like: most other tests leave it unpainted."""

from datetime import UTC, datetime

import pytest
from support.browser_picture import check_picture
from support.browser_seats import at_the_table
from support.rooms import Table


@pytest.mark.one_device
def test_each_disc_is_painted_in_its_colour_where_the_server_has_it(open_screen, server, client):
    screen = at_the_table(open_screen, server, Table(client).seat().start())
    view = screen.shown(lambda view: view["turn"])
    screen.pixel_of(0, 0)
    check_picture(screen.screenshot(), view, screen.pixel_of)


@pytest.mark.full
def test_the_table_is_painted_under_a_fixed_clock(open_screen, server, client):
    screen = at_the_table(open_screen, server, Table(client).seat().start())
    screen.shown()
    screen.page.clock.set_fixed_time(datetime.now(UTC))
    screen.page.reload()
    view = screen.shown(lambda view: view["turn"])
    screen.pixel_of(0, 0)
    check_picture(screen.screenshot(), view, screen.pixel_of)
