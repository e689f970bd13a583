"""Whole games of random outcomes, against a model that follows each disc."""

from dataclasses import dataclass

from hypothesis import given, settings
from hypothesis import strategies as st
from support.outcomes import NAMES, result_of, started

from polarity.rules import turns
from polarity.rules.final_count import check_final_count
from polarity.rules.outcome import SUCCESS, Outcome
from polarity.rules.pieces import COLOURS, ByColour, Group, Mat, Tower
from polarity.rules.ranking import finishers_of


@dataclass(eq=False)
class Piece:
    kind: str
    discs: list[int]
    colour: str | None = None
    towers: tuple[Tower, ...] = ()


class Table:
    """Numbered discs, each in one place. It takes only the deal and the turn from the rules."""

    def __init__(self, state, random):
        self.rules, self.random = state.rules, random
        self.box = list(range(state.rules.discs))
        self.hands = [[self.box.pop() for _ in range(size)] for size in state.hands]
        colours = COLOURS * state.mat.bases.white
        self.pieces = [Piece("base", [self.box.pop()], colour) for colour in colours]
        self.held, self.removed, self.misses = None, [], 0

    def all(self, kind):
        return [piece for piece in self.pieces if piece.kind == kind]

    def mat(self):
        def by_colour(kind):
            return ByColour(*(sum(p.colour == c for p in self.all(kind)) for c in COLOURS))

        towers = tuple(Tower(p.colour, len(p.discs)) for p in self.all("tower"))
        groups = tuple(Group(len(p.discs), p.towers) for p in self.all("group"))
        return Mat(by_colour("base"), by_colour("leaner"), towers, groups)

    def duty(self, colour):
        if self.held or self.all("group"):
            return "set_down" if self.held else "lift"
        supports = self.all("base") + self.all("tower")
        return "lean" if any(piece.colour == colour for piece in supports) else "lay_base"

    def every_disc(self):
        pieces = [*self.pieces, *([self.held] if self.held else [])]
        places = [self.box, self.removed, *self.hands, *(piece.discs for piece in pieces)]
        return sorted(disc for place in places for disc in place)

    def take_some(self, most):
        taken = self.random.sample(self.pieces, min(most, len(self.pieces)))
        self.pieces = [piece for piece in self.pieces if piece not in taken]
        return taken

    def succeed(self, hand, colour):
        duty = self.duty(colour)
        if duty == "lift":
            self.held = self.random.choice(self.all("group"))
            self.pieces.remove(self.held)
        elif duty == "set_down":
            face = self.random.choice(COLOURS) if self.rules.capture == "choice" else colour
            self.pieces.append(Piece("tower", self.held.discs, face))
            self.held = None
        else:
            self.pieces.append(Piece("leaner" if duty == "lean" else "base", [hand.pop()], colour))
        played = duty in ("lean", "lay_base")
        if played:
            self.end_turn(hand)
        return Outcome(SUCCESS[duty], self.mat(), played=played)

    def miss(self, hand):
        self.misses += 1
        if self.misses == self.rules.tries:
            self.give_up(hand)
        return Outcome("missed", self.mat())

    def fault(self, hand, colour):
        faults = self.random.sample(["fell", "touched", "snapped", "out", "moved"], k=2)
        faults += ["red"] * (self.random.random() < 0.05)
        may_stay = self.duty(colour) == "lean" and self.rules.played == "stay"
        played = [hand.pop()] if may_stay and self.random.random() < 0.5 else []
        to_hand = self.held.discs if self.held else []
        self.held, self.misses = None, 0
        if played:
            self.pieces.append(Piece("leaner", played, colour))
        if "fell" in faults:
            for leaner in self.all("leaner")[:2]:
                leaner.kind = "base"
        if "touched" in faults and len(self.pieces) > 1:
            self.pieces = [self.join(self.take_some(self.random.randint(2, 3))), *self.pieces]
        if "snapped" in faults or "out" in faults:
            to_hand += [disc for piece in self.take_some(1) for disc in piece.discs]
        stuck = [d for piece in self.take_some(faults.count("red")) for d in piece.discs]
        if self.rules.red == "forgiving":
            to_hand, stuck = to_hand + stuck, []
        hand += to_hand
        self.removed += stuck
        if "red" in faults and self.rules.red == "strict":
            self.leave(hand)
        return Outcome("fault", self.mat(), tuple(faults), bool(played), len(to_hand), len(stuck))

    @staticmethod
    def join(pieces):
        towers = [Tower(p.colour, len(p.discs)) for p in pieces if p.kind == "tower"]
        towers += [tower for piece in pieces for tower in piece.towers]
        return Piece("group", [d for piece in pieces for d in piece.discs], towers=tuple(towers))

    def end_turn(self, hand):
        hand += self.held.discs if self.held else []
        self.held, self.misses = None, 0

    def give_up(self, hand):
        self.end_turn(hand)
        at = next(at for at, each in enumerate(self.hands) if each is hand)
        fullest = max(self.hands[at + 1 :] + self.hands[:at], key=len)
        if self.rules.passing == "costly" and len(fullest) > 1:
            hand.append(fullest.pop())

    def leave(self, hand):
        self.removed += hand
        hand.clear()


def play_once(state, table, odds):
    hand = table.hands[state.seat % len(table.hands)]
    [event] = table.random.choices(list(odds), list(odds.values()))
    if event == "resign":
        seat = table.random.choice([s for s in range(state.players) if not state.is_out(s)])
        quitter = table.hands[seat % len(table.hands)]
        if quitter is hand:
            table.end_turn(hand)
        table.leave(quitter)
        return turns.resign(state, seat)
    if event == "time_out":
        table.give_up(hand)
        return turns.give_up(state, state.seat)
    if event == "miss":
        return turns.apply_outcome(state, state.seat, table.miss(hand))
    attempt = table.succeed if event == "succeed" else table.fault
    return turns.apply_outcome(state, state.seat, attempt(hand, state.colour))


@st.composite
def games(draw):
    players = draw(st.integers(2, 6))
    return started(
        players,
        first=draw(st.integers(0, players - 1)),
        red_face=draw(st.sampled_from("+-")),
        discs=draw(st.integers(15, 52)),
        tries=draw(st.integers(1, 10)),
        capture=draw(st.sampled_from(["turn", "choice"] if players % 2 else ["turn"])),
        passing=draw(st.sampled_from(["free", "costly"] if players % 2 else ["free"])),
        played=draw(st.sampled_from(["stay", "return"])),
        red=draw(st.sampled_from(["strict", "forgiving"])),
        elimination=draw(st.sampled_from(["alternate", "skip"])),
    )


ODDS = st.fixed_dictionaries(
    {
        "succeed": st.sampled_from([60, 20, 0]),
        "fault": st.sampled_from([20, 60, 0]),
        "miss": st.just(20),
        "time_out": st.just(3),
        "resign": st.sampled_from([0, 1]),
    }
)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(games(), ODDS, st.randoms(use_true_random=True))
def test_discs_are_conserved_and_every_game_ends(state, odds, random):
    table, discs = Table(state, random), state.rules.discs
    most_steps = turns.TURN_LIMIT * (state.rules.tries + discs + 1)
    for _ in range(most_steps):
        assert state.duty == table.duty(state.colour)
        assert not state.is_out(state.seat)
        assert state.hand_of(state.seat) > 0
        state = play_once(state, table, odds)
        assert table.every_disc() == list(range(discs))
        assert state.hands == tuple(len(hand) for hand in table.hands)
        assert (state.removed, state.mat) == (len(table.removed), table.mat())
        assert sum(state.hands) + state.scoring_mat.discs + state.removed + state.unused == discs
        if state.phase == "over":
            break

    assert state.ending is not None
    assert state.turns <= turns.TURN_LIMIT
    names = NAMES[: state.players]
    result = result_of(state, names)
    assert result.winners
    assert not any(player.eliminated for player in result.players if player.rank == 1)
    check_final_count(finishers_of(state, names), result.towers, state.rules)
