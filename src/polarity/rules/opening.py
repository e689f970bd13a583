"""From the deal to the first turn: bets, draws and agreeing on the bases."""

from collections.abc import Sequence
from dataclasses import replace

from polarity.rules.bets import Bet
from polarity.rules.deal import deal
from polarity.rules.errors import RuleError
from polarity.rules.house_rules import HouseRules
from polarity.rules.pieces import COLOURS, ByColour, Colour, Mat, RedFace
from polarity.rules.seats import count_sides, is_variant
from polarity.rules.state import State, with_item


def new_game(players: int, rules: HouseRules) -> State:
    dealt = deal(players, rules)
    half, odd = divmod(dealt.bases, 2)
    return State(
        players=players,
        rules=rules,
        phase="betting" if is_variant(players) else "bases",
        hands=(dealt.hand,) * count_sides(players),
        bets=(None,) * players,
        mat=Mat(bases=ByColour(half, half), singles=odd),
        unused=dealt.unused,
    )


def place_bet(state: State, seat: int, bet: Bet) -> State:
    """A bet can be changed until the last one is in."""
    state.require_phase("betting")
    state.require_seat(seat)
    bets = with_item(state.bets, seat, bet)
    return replace(state, bets=bets, phase="bases" if all(bets) else "betting")


def reseat(players: int, rules: HouseRules, bets: Sequence[Bet | None]) -> State:
    """Deal again for other seats or house rules. `bets` are those of the seats now taken."""
    state = new_game(players, rules)
    for seat, bet in enumerate(bets):
        if bet and state.variant:
            state = place_bet(state, seat, bet)
    return state


def may_reseat(state: State) -> bool:
    """Until all bets are in or, in the base game, the colours are chosen."""
    return state.phase == "betting" or (not state.variant and state.white_side is None)


def draw(state: State, seat: int, odd_base: Colour | None = None) -> State:
    """Name the first player or who won the toss, and the last base's colour if the total is odd."""
    state.require_phase("bases")
    state.require_seat(seat)
    if state.drawn is not None:
        raise RuleError("already_drawn", "the draw has been made")
    if has_odd_base(state) != (odd_base is not None):
        raise RuleError(
            "impossible_outcome", "a base's colour is drawn if the total is odd, and only then"
        )
    bases = ByColour(*(state.mat.bases.of(colour) + (colour == odd_base) for colour in COLOURS))
    return replace(state, drawn=seat, odd_base=odd_base, mat=Mat(bases=bases))


def has_odd_base(state: State) -> bool:
    """Before the draw, whether one base is still without a colour."""
    return state.mat.singles > 0


def must_choose_colour(state: State, seat: int) -> bool:
    undecided = not state.variant and state.white_side is None
    return (
        undecided and state.drawn is not None and state.side_of(seat) == state.side_of(state.drawn)
    )


def choose_colour(state: State, seat: int, colour: Colour) -> State:
    state.require_phase("bases")
    state.require_seat(seat)
    if not must_choose_colour(state, seat):
        raise RuleError("not_your_turn", "only the side that won the toss chooses a colour, once")
    side = state.side_of(seat)
    return replace(state, white_side=side if colour == "white" else 1 - side)


def name_white(state: State, seat: int) -> State:
    """At a real table the toss is made for real, and only its upshot is told."""
    state.require_phase("bases")
    state.require_seat(seat)
    if state.variant:
        raise RuleError("wrong_game", "with 3 or 5 players nobody owns a colour")
    return replace(state, white_side=state.side_of(seat))


def may_arrange(state: State, seat: int) -> bool:
    """In the variant anyone moves the bases. In the base game White lays its own, then Black."""
    if state.phase != "bases" or state.drawn is None:
        return False
    if state.variant:
        return True
    if state.side_of(seat) in state.approved:
        return False
    return state.colour_owned_by(seat) == ("black" if state.approved else "white")


def move_base(state: State, seat: int, colour: Colour) -> State:
    _require_arranging(state, seat)
    if state.variant:
        return replace(state, approved=frozenset())
    if colour != state.colour_owned_by(seat):
        raise RuleError("not_your_base", "each side lays only the bases of its own colour")
    return state


def approve(state: State, seat: int) -> State:
    _require_arranging(state, seat)
    return replace(state, approved=state.approved | {state.side_of(seat)})


def all_approve(state: State) -> bool:
    return len(state.approved) == state.sides


def require_ready(state: State) -> int:
    """Check that only approvals stand in the way of play. Returns the first player."""
    state.require_phase("bases")
    first = state.drawn if state.variant else state.white_side
    if first is None:
        missing = "the first player is drawn" if state.variant else "the colours are chosen"
        raise RuleError("too_early", f"play cannot start before {missing}")
    return first


def first_colour(state: State, red_face: RedFace) -> Colour:
    return "black" if state.variant and red_face == "-" else "white"


def start(state: State, red_face: RedFace) -> State:
    """Put the red disc on the dot and give the first turn."""
    first = require_ready(state)
    colour = first_colour(state, red_face)
    return replace(state, phase="playing", red_face=red_face, seat=first, colour=colour)


def _require_arranging(state: State, seat: int) -> None:
    state.require_phase("bases")
    state.require_seat(seat)
    if not may_arrange(state, seat):
        raise RuleError("not_your_turn", "it is not this seat's turn to lay bases")
