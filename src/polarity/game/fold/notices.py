"""What players must be told, however long their screens were off."""

from collections.abc import Iterator

from polarity.game.model.log import Entry, GameState, Notice

# These last until the player next acts. The others are news for the whole table.
_ANSWERED_BY_ACTING = ("timed_out", "rules_changed", "stand_in_bet")
_ABOUT_THE_HOST = ("host_claimed", "host_returned")
# Taking a seat back is how a player arrives, before they have read anything.
_NOT_ACTING = ("time_out", "take_back", "claim_host")


def notices_after(before: GameState, game: GameState, entry: Entry) -> tuple[Notice, ...]:
    """The latest of each kind for each player."""
    new = tuple(_caused_by(before, game, entry))
    actor = None if entry.seat is None else before.players[entry.seat]
    acts = actor and not actor.stand_in and entry.action.type not in _NOT_ACTING

    def is_spent(old: Notice) -> bool:
        if acts and actor and old.member == actor.member and old.kind in _ANSWERED_BY_ACTING:
            return True
        if old.kind in _ABOUT_THE_HOST:
            return any(notice.kind in _ABOUT_THE_HOST for notice in new)
        return any((notice.kind, notice.member) == (old.kind, old.member) for notice in new)

    return (*(old for old in game.notices if not is_spent(old)), *new)


def _caused_by(before: GameState, game: GameState, entry: Entry) -> Iterator[Notice]:
    action, index, seat = entry.action, before.version, entry.seat
    if action.type == "claim_host":
        yield Notice(index, "host_claimed" if game.hosting.claimed else "host_returned", game.host)
    elif action.type == "hand_back":
        yield Notice(index, "seat_recovered", game.member_in(action.seat))
    elif action.type == "time_out" and seat is not None:
        gained = game.state.hand_of(seat) - before.state.hand_of(seat)
        yield Notice(index, "timed_out", game.member_in(seat), gained)
    elif action.type == "bet" and seat is not None and game.players[seat].stand_in:
        yield Notice(index, "stand_in_bet", game.member_in(seat))
    elif action.type == "configure" and _rules_differ(before, game):
        for player, bet in zip(before.players, before.state.bets, strict=False):
            if bet:
                yield Notice(index, "rules_changed", player.member)


def _rules_differ(before: GameState, game: GameState) -> bool:
    was, now = before.state, game.state
    return was.players != now.players or (
        was.rules.departures(was.players) != now.rules.departures(now.players)
    )
