"""Whatever a host does, in whatever order, an evening can go on and its log explains it."""

from contextlib import suppress
from random import Random

import pytest
from pydantic import TypeAdapter

from polarity.game.acting import act, begin
from polarity.game.fold.entries import after
from polarity.game.model.actions import Action
from polarity.game.model.log import Entry, GameState, Setup
from polarity.game.rematch import rematch_of
from polarity.game.view import view_of
from polarity.rules.errors import RuleError

ACTION = TypeAdapter(Action)
NAMES = ["Ada", "ADA", "Bo", "bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"]
GAMES = 5


def do(game, /, by=None, **fields):
    return act(game, by, ACTION.validate_python(fields))


def meddle(game, random):
    chairs = list(game.evening.chairs)
    for _ in range(5):
        name, seat, seats = random.choice(NAMES), random.randrange(4), len(game.players)
        count = {"white": 2, "black": 0, "hands": random.sample(range(5), 3)}
        choices = [
            *({"type": kind, "name": name} for kind in ("arrive", "join")),
            *({"type": kind, "seat": seat} for kind in ("unseat", "hand_over")),
            *({"type": kind, "by": seat} for kind in ("leave", "claim_host")),
            {"type": "rename", "seat": seat, "name": name},
            {"type": "reorder", "order": random.sample(range(seats), seats)},
            {"type": "configure", "players": random.randint(2, 6)},
            {"type": "plan_game", "leaving": name},
            {"type": "plan_game", "sitting_out": [name], "variant": random.random() < 0.5},
            {"type": "plan_game", "chairs": random.sample(chairs, len(chairs))},
            {"type": "correct_count", "game": random.randint(1, GAMES), **count},
        ]
        with suppress(RuleError):
            game = do(game, **random.choice(choices))
        evening = view_of(game).evening
        assert len({name.casefold() for name in evening.chairs}) == len(evening.chairs)
        if game.phase != "over":
            assert sorted(evening.chairs) == sorted([*game.names, *evening.waiting])
    return game


def played(game, random):
    for name in NAMES:
        with suppress(RuleError):
            game = do(game, type="join", name=name)
    seats = range(len(game.players))
    for seat in seats if game.state.variant else ():
        game = do(game, seat, type="bet", colour="white", number=4)
    hands = random.sample(range(5), 5)
    hands = [hands[game.state.side_of(seat)] for seat in seats]
    return do(game, type="finish", white=0, black=0, hands=hands)


@pytest.mark.parametrize("seed", range(15))
def test_a_random_evening(seed):
    random = Random(seed)
    game = begin(Setup(players=random.randint(2, 6), mode="companion", seed=seed))
    game = do(game, type="evening", games=GAMES)
    for number in range(1, GAMES + 1):
        game = meddle(played(meddle(game, random), random), random)
        evening = view_of(game).evening
        standings = evening.standings
        assert len({each.name.casefold() for each in standings}) == len(standings)
        assert sum(each.points for each in standings) == 2 * number * len(standings)
        stored = [Entry.model_validate_json(entry.model_dump_json()) for entry in game.log]
        assert view_of(after(GameState.new(game.setup), stored)) == view_of(game)
        if number < GAMES:
            game, members = rematch_of(game, seed + number)
            assert (game.names, view_of(game).evening.standings) == (evening.next.seats, standings)
            assert game.host in members.values()
    assert evening.champions
