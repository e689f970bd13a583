"""Questions about the rules that need no room."""

from polarity.game.model.final_count import FinalCount
from polarity.game.score_breakdown import ScoreBreakdown, break_down
from polarity.game.table_rules import TableRules, table_rules_of
from polarity.rooms.messages import PlannedTable, Tally
from polarity.rules.deal import Deal, deal
from polarity.rules.editions import rules_chosen
from polarity.rules.final_count import check_final_count
from polarity.rules.house_rules import HouseRules
from polarity.rules.names import clean_name
from polarity.rules.pieces import ByColour
from polarity.rules.ranking import Finisher, begun_by


def deal_a_set(players: int, discs: int) -> Deal:
    return deal(players, HouseRules(discs=discs))


def explain_rules(table: PlannedTable) -> TableRules:
    return table_rules_of(table.players, rules_chosen(table.rules, table.players))


def score(tally: Tally) -> ScoreBreakdown:
    finishers: list[Finisher] = []
    for each in tally.players:
        name = clean_name(each.name, (finisher.name for finisher in finishers))
        out = 0 if each.eliminated else None
        finishers.append(Finisher(name, each.hand, each.bet, each.colour, out))
    seated = tuple(finishers) if tally.first is None else begun_by(tally.first, finishers)
    count = FinalCount(seated, ByColour(tally.white, tally.black), tally.house_rules())
    check_final_count(count.finishers, count.towers, count.rules)
    return break_down(count)
