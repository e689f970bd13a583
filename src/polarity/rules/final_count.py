"""Whether the count at the end of a game on a real table can be true."""

from collections.abc import Sequence

from polarity.rules.deal import deal
from polarity.rules.errors import ImpossibleGameError
from polarity.rules.house_rules import AS_WRITTEN, HouseRules
from polarity.rules.pieces import COLOURS, ByColour
from polarity.rules.ranking import Finisher, seats_by_side
from polarity.rules.scoring import scoring_of
from polarity.rules.seats import is_variant
from polarity.rules.state import Ending


def check_final_count(
    finishers: Sequence[Finisher], towers: ByColour, rules: HouseRules = AS_WRITTEN
) -> None:
    """Refuse a game that cannot have happened under these house rules."""
    unused = deal(len(finishers), rules).unused
    _check_towers(towers)
    _check_hands(finishers)
    if is_variant(len(finishers)):
        _check_bets(finishers)
    else:
        _check_teams(finishers)
    _check_ending(finishers, rules)
    _check_first_player(finishers, rules)
    in_hands = sum(finishers[seats[0]].hand for seats in seats_by_side(finishers))
    total = towers.total + in_hands + unused
    if total > rules.discs:
        raise ImpossibleGameError(
            "total",
            f"{towers.total} discs in towers, {in_hands} in hands and {unused} unused "
            f"make {total}, and the set has only {rules.discs}",
        )


def ending_shown_by(finishers: Sequence[Finisher]) -> Ending | None:
    """None if play stopped with no hand empty and more than one side left."""
    hands = [finishers[seats[0]].hand for seats in _sides_still_in(finishers)]
    return "last_player" if len(hands) <= 1 else "empty_hand" if 0 in hands else None


def stopped_early(finishers: Sequence[Finisher]) -> bool:
    return ending_shown_by(finishers) is None


def _check_towers(towers: ByColour) -> None:
    for colour in COLOURS:
        count = towers.of(colour)
        if count < 0:
            raise ImpossibleGameError(
                "negative", f"the discs in {colour} towers cannot be negative: {count}"
            )
        if count == 1:
            raise ImpossibleGameError(
                "tower_of_one",
                f"{colour} cannot have exactly 1 disc in towers: a tower has at least 2",
            )


def _check_hands(finishers: Sequence[Finisher]) -> None:
    for seat, finisher in enumerate(finishers):
        if finisher.hand < 0:
            raise ImpossibleGameError(
                "negative",
                f"the hand of {finisher.name} cannot be negative: {finisher.hand}",
                (seat,),
            )


def _check_bets(finishers: Sequence[Finisher]) -> None:
    for seat, finisher in enumerate(finishers):
        if finisher.colour is not None:
            raise ImpossibleGameError("colour", "with 3 or 5 players nobody owns a colour", (seat,))
        if finisher.bet is None and finisher.out is None:
            raise ImpossibleGameError("bet", f"{finisher.name} has no bet", (seat,))


def _check_teams(finishers: Sequence[Finisher]) -> None:
    for seat, finisher in enumerate(finishers):
        if finisher.bet is not None or finisher.colour is None:
            raise ImpossibleGameError(
                "colour",
                f"with 2, 4 or 6 players each has a colour and no bet, {finisher.name} too",
                (seat,),
            )
    for seats in seats_by_side(finishers):
        team = [finishers[seat] for seat in seats]
        colour = team[0].colour
        if 2 * len(team) > len(finishers):
            raise ImpossibleGameError(
                "teams",
                f"{len(team)} of the {len(finishers)} players are {colour}, not half of them",
                seats,
            )
        if len({player.hand for player in team}) > 1:
            hands = " and ".join(str(player.hand) for player in team)
            raise ImpossibleGameError(
                "team_hand", f"the {colour} team shares one hand, not {hands}", seats
            )
        if len({player.out for player in team}) > 1:
            raise ImpossibleGameError(
                "team_out", f"the {colour} team is eliminated whole or not at all", seats
            )


def _check_first_player(finishers: Sequence[Finisher], rules: HouseRules) -> None:
    if scoring_of(len(finishers), rules).starts and any(f.position is None for f in finishers):
        raise ImpossibleGameError(
            "first", "these rules give starting points, so the scores depend on who played first"
        )


def _check_ending(finishers: Sequence[Finisher], rules: HouseRules) -> None:
    still_in = _sides_still_in(finishers)
    if not still_in:
        raise ImpossibleGameError(
            "all_out",
            "everyone is eliminated, but the last one left wins at once",
            tuple(range(len(finishers))),
        )
    emptied = [seats[0] for seats in still_in if finishers[seats[0]].hand == 0]
    if len(emptied) > 1 and rules.last_round == "stop":
        names = " and ".join(finishers[seat].name for seat in emptied)
        raise ImpossibleGameError(
            "two_empty",
            f"{names} have empty hands, but the game ends as soon as one hand is empty; "
            "was one of them eliminated?",
            tuple(emptied),
        )


def _sides_still_in(finishers: Sequence[Finisher]) -> list[tuple[int, ...]]:
    return [seats for seats in seats_by_side(finishers) if finishers[seats[0]].out is None]
