"""The players of the variant's worked example, at a companion's table."""

from support.rooms import Table

AUTHORS_BETS = {"Philippe": ("white", 4), "Isabelle": ("black", 6), "Claude": ("white", 5)}
AUTHORS_HANDS = {"Philippe": 0, "Isabelle": 5, "Claude": 3}
AUTHORS_SCORES = {"Philippe": 62, "Claude": 58, "Isabelle": 44}
NAMES = list(AUTHORS_BETS)


def phone_at(open_phone, server, table, *tokens, **options):
    """At a table that was set up over HTTP. With no token, it only watches."""
    seats = f"/seats/{'.'.join(tokens)}" if tokens else ""
    phone = open_phone(f"{server.public_url}/#/room/{table.code}{seats}", **options)
    phone.page.wait_for_url("**/real/room/*")
    return phone


def in_play(client, tracking="faults", players=3):
    table = Table(client, players, mode="companion").seat().bet()
    table.act(None, "track", level=tracking)
    table.act(None, "place_red", face="+")
    return table


def playing_now(table):
    view = table.view()
    return view["players"][view["turn"]["seat"]]["name"]


def after_the_bets(phone, **options):
    phone.set_up(NAMES, **options)
    phone.deal()
    phone.bet_in_turn(AUTHORS_BETS)
