"""A new game for the same players or, in an evening, for those whose turn it is to play."""

from collections.abc import Iterator, Sequence

from polarity.game.acting import record
from polarity.game.model.actions import ClaimHost, HandOver, Join, StandIn
from polarity.game.model.companion_actions import Track
from polarity.game.model.evening_actions import Arrive, OpenEvening
from polarity.game.model.log import HOST, Entry, Evening, GameState, Player, Setup
from polarity.game.next_game import next_game_of
from polarity.rules.errors import RuleError


def rematch_setup(game: GameState, seed: int) -> Setup:
    if game.phase != "over":
        raise RuleError("wrong_phase", "a rematch waits for the end of the game")
    players, rules = game.state.players, game.state.rules
    if game.evening:
        if game.evening.number >= game.evening.games:
            raise RuleError("evening_over", "the evening is over; the host can extend it")
        planned = next_game_of(game)
        players, rules = len(planned.seats), planned.rules
    settings = {"clock": game.clock, "aids": game.aids, "by_feel": game.by_feel, "seed": seed}
    return game.setup.model_copy(update={"players": players, "rules": rules, **settings})


def rematch_of(
    game: GameState, seed: int, code: str | None = None
) -> tuple[GameState, dict[int, int]]:
    """The new game, and each old member's number in it. `code` is that of the old game's room."""
    new, members = GameState.new(rematch_setup(game, seed)), {HOST: HOST}
    seated, waiting = _seated_and_waiting(game)
    hosting = game.hosting
    owner = hosting.member if hosting.claimed_from is None else hosting.claimed_from
    # None of this is new input: the names were let in before.
    if game.evening:
        new = record(new, Entry(action=_evening_so_far(game, game.evening, code)))
    for each in waiting:
        members[each.member], hosts = new.version, each.member == owner
        arrive = Arrive(name=each.name, bot=each.bot, tremor=each.tremor, hosts=hosts)
        new = record(new, Entry(action=arrive))
    for each in seated:
        members[each.member] = new.version
        wins = game.wins_of(each) + (each.name in game.result.winners)
        join = Join(name=each.name, bot=each.bot, tremor=each.tremor, wins=wins)
        new = record(new, Entry(action=join))
    for entry in _carried_over(game, seated, owner):
        new = record(new, entry)
    if owner not in members:  # A host who stops playing goes on hosting.
        members[owner] = members.pop(HOST)
    return new, members


def _seated_and_waiting(game: GameState) -> tuple[Sequence[Player], Sequence[Player]]:
    if game.evening is None:
        return game.players, ()
    by_name = {each.name: each for each in (*game.players, *game.evening.waiting)}
    planned = next_game_of(game)
    return [by_name[n] for n in planned.seats], [by_name[n] for n in planned.sitting_out]


def _evening_so_far(game: GameState, evening: Evening, code: str | None) -> OpenEvening:
    *earlier, latest = game.evening_games
    games = (*earlier, latest.model_copy(update={"code": code}))
    return OpenEvening(
        games=evening.games, earlier=games, chairs=evening.chairs, edition=evening.edition
    )


def _carried_over(game: GameState, seated: Sequence[Player], owner: int) -> Iterator[Entry]:
    if game.is_companion:
        yield Entry(action=Track(level=game.tracking))
    for seat, player in enumerate(seated):
        if player.stand_in:
            yield Entry(action=StandIn(seat=seat, bot=player.stand_in))
    seats = {player.member: seat for seat, player in enumerate(seated)}
    if owner in seats:
        yield Entry(action=HandOver(seat=seats[owner]))
    # A claim lapses if whoever made it does not play.
    if owner != game.host and (game.host in seats or game.host == HOST):
        yield Entry(seat=seats.get(game.host), action=ClaimHost())
