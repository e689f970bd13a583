from dataclasses import replace
from types import SimpleNamespace

from support.games import started

from polarity.bots.search import WeighedMove
from polarity.coach.hints import advice_for, varied
from polarity.game.acting import act
from polarity.rules.bets import Bet


def test_advice_does_what_it_says_and_ignores_the_other_bets():
    game = started(tremor=0, discs=15)
    seat = game.state.seat
    advice = advice_for(game, seat, 12)
    assert 1 < len(advice.moves) <= 3
    safe = [move for move in advice.moves if move.reason.kind == "safe"]
    assert safe
    for move in safe:
        assert act(game, seat, move.action).log[-1].outcome.verdict == "leaned"

    bets = tuple(bet if s == seat else Bet("black", 6) for s, bet in enumerate(game.state.bets))
    assert advice_for(replace(game, state=replace(game.state, bets=bets)), seat, 12) == advice


def test_other_kinds_come_before_more_of_the_same_unless_they_are_poor_or_never_worked():
    def move(kind, chance, verdict="leaned"):
        return WeighedMove(
            kind, None, chance, (SimpleNamespace(verdict=verdict, eliminated=False),)
        )

    best, second, third = (move("lean", chance) for chance in (0.5, 0.49, 0.48))
    convert, missed, poor = move("convert", 0.45), move("topple", 0.47, "missed"), move("drop", 0.2)
    assert varied([best, second, third, missed, convert, poor]) == [best, convert, second]
    assert varied([best, poor]) == [best]
