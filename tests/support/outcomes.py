"""Games in play and their outcomes, for tests that need no physics."""

from dataclasses import replace

from polarity.rules import opening, turns
from polarity.rules.bets import Bet
from polarity.rules.house_rules import HouseRules
from polarity.rules.outcome import Outcome
from polarity.rules.pieces import Group, Tower
from polarity.rules.ranking import finishers_of, rank

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Fay")


def all_bets_in(players=3, **rules):
    state = opening.new_game(players, HouseRules(**rules))
    for seat in range(players if state.variant else 0):
        state = opening.place_bet(state, seat, Bet("white", 4))
    return state


def started(players=3, *, first=0, red_face="+", **rules):
    """A game at its first turn. In the base game, the side of `first` is White."""
    state = opening.draw(all_bets_in(players, **rules), first)
    if not state.variant:
        state = opening.choose_colour(state, first, "white")
    return opening.start(state, red_face)


def with_mat(state, **pieces):
    return replace(state, mat=replace(state.mat, **pieces))


def more(counts, colour, discs=1):
    return replace(counts, **{colour: counts.of(colour) + discs})


def apply(state, verdict, mat=None, **effects):
    return turns.apply_outcome(state, state.seat, Outcome(verdict, mat or state.mat, **effects))


def lean(state):
    mat = replace(state.mat, leaners=more(state.mat.leaners, state.colour))
    return apply(state, "leaned", mat, played=True)


def lay_base(state):
    mat = replace(state.mat, bases=more(state.mat.bases, state.colour))
    return apply(state, "laid", mat, played=True)


def miss(state):
    return apply(state, "missed")


def fault(state, *faults, mat=None, **effects):
    return apply(state, "fault", mat, faults=faults, **effects)


def drop_on_base(state):
    """The played disc lands on a base of its colour, and the two are a group."""
    bases = more(state.mat.bases, state.colour, -1)
    mat = replace(state.mat, bases=bases, groups=(*state.mat.groups, Group(2)))
    return fault(state, "touched", mat=mat, played=True)


def lift(state):
    return apply(state, "lifted", replace(state.mat, groups=state.mat.groups[1:]))


def set_down(state, colour=None):
    tower = Tower(colour or state.colour, state.lifted.size)
    return apply(state, "captured", replace(state.mat, towers=(*state.mat.towers, tower)))


def turn_of(state):
    return state.seat, state.colour


def next_turns(state, count):
    """Seat and colour of the coming turns, if each player leans a disc."""
    seen = []
    for _ in range(count):
        seen.append(turn_of(state))
        state = lean(state)
    return seen


def result_of(state, names):
    return rank(finishers_of(state, names), state.scoring_mat.tower_discs, state.scoring)
