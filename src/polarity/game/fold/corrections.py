"""Correcting a final count after the reveal. The bets stay as they were."""

from dataclasses import replace

from polarity.game.model.companion_actions import CorrectCount, Counted
from polarity.game.model.final_count import FinalCount
from polarity.game.model.log import GameState
from polarity.rules.deal import deal
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.pieces import ByColour
from polarity.rules.seats import count_sides
from polarity.rules.state import with_item


def apply(game: GameState, told: CorrectCount) -> GameState:
    was, evening = count_to_correct(game, told), game.evening
    now = recounted(was, told)
    if now == was:
        return game
    if evening and told.game is not None and told.game < evening.number:
        at = told.game - 1
        corrected = evening.earlier[at].model_copy(update={"count": now, "miscount": was})
        earlier = with_item(evening.earlier, at, corrected)
        return replace(game, evening=replace(evening, earlier=earlier))
    if evening and evening.next_rules and now.rules.discs != was.rules.discs:
        evening = replace(evening, next_rules=replace(evening.next_rules, discs=now.rules.discs))
    return replace(game, counted=now, miscount=was, evening=evening)


def count_to_correct(game: GameState, told: CorrectCount) -> FinalCount:
    counts = [earlier.count for earlier in game.evening.earlier] if game.evening else []
    number = len(counts) + 1 if told.game is None else told.game
    counts += [game.counted] if game.counted else []
    if number > len(counts):
        raise RuleError("wrong_phase", f"game {number} has no final count yet")
    return counts[number - 1]


def recounted(count: FinalCount, told: Counted) -> FinalCount:
    """If the order of the eliminations is not known of all, they share a rank."""
    players = len(count.finishers)
    if len(told.hands) != players:
        raise BadValueError(
            "bad_count_hands", f"give {players} hands, one for each seat, not {len(told.hands)}"
        )
    sides = count_sides(players)
    known = {seat % sides: f.out for seat, f in enumerate(count.finishers) if f.out is not None}
    for seat in told.eliminated or ():
        if seat >= players:
            raise BadValueError("no_such_seat", f"seats go from 0 to {players - 1}, not {seat}")
    out = set(known) if told.eliminated is None else {seat % sides for seat in told.eliminated}
    order = dict.fromkeys(out, 0)
    if out.issubset(known):
        order = {side: sum(known[other] < known[side] for other in out) for side in out}
    finishers = tuple(
        replace(finisher, hand=hand, out=order.get(seat % sides))
        for seat, (finisher, hand) in enumerate(zip(count.finishers, told.hands, strict=True))
    )
    rules = count.rules if told.discs is None else replace(count.rules, discs=told.discs)
    deal(players, rules)  # Refuses a set that is too small to have been dealt.
    return FinalCount(finishers, ByColour(told.white, told.black), rules)


def correction_to(count: FinalCount, game: int) -> CorrectCount:
    """The action that gives a game this count."""
    return CorrectCount(
        game=game,
        white=count.towers.white,
        black=count.towers.black,
        hands=tuple(finisher.hand for finisher in count.finishers),
        eliminated=tuple(seat for seat, f in enumerate(count.finishers) if f.out is not None),
        discs=count.rules.discs,
    )
