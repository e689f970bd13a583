"""The companion's referee: it turns what people say they saw into outcomes."""

from dataclasses import replace

from polarity.game.model.companion_actions import CapturedGroup, Faulted, Heap
from polarity.rules import turns
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.judging import played_disc_stays
from polarity.rules.outcome import SUCCESS, Outcome
from polarity.rules.pieces import Group, Mat, Tower
from polarity.rules.state import State


def leaned(state: State, seat: int) -> list[Outcome]:
    duty, _ = turns.require_turn(state, seat, "lean", "lay_base")
    return [Outcome(SUCCESS[duty], replace(state.mat, singles=state.mat.singles + 1), played=True)]


def captured(state: State, seat: int, told: CapturedGroup) -> list[Outcome]:
    _, colour = turns.require_turn(state, seat, "lift")
    pool = _Pool(state.mat)
    group = pool.take(Heap(groups=(told.group,)))
    mat = pool.rest()
    with_tower = replace(mat, towers=(*mat.towers, Tower(told.colour or colour, group.size)))
    return [Outcome("lifted", mat), Outcome("captured", with_tower)]


def faulted(state: State, told: Faulted) -> list[Outcome]:
    if told.played == "in_group" and not told.touching:
        raise BadValueError("bad_report", "the played disc is in a group, but no group is listed")
    if (told.played == "on_red" or told.on_red != Heap()) and "red" not in told.faults:
        raise BadValueError("bad_report", "discs on the red disc are a red fault")
    stays = played_disc_stays(
        state.rules, proper_lean=told.played == "leaning", in_group=told.played == "in_group"
    )
    pool, groups = _Pool(state.mat), []
    for index, heap in enumerate(told.touching):
        with_played = index == 0 and told.played == "in_group"
        pieces = heap.singles + len(heap.towers) + len(heap.groups)
        if pieces + with_played < 2 and not heap.towers:  # One tower, toppled, is a group too.
            raise BadValueError("bad_report", "a group has at least two discs")
        if with_played and not stays and pieces == 1:
            continue  # Left alone, it is what it was.
        group = pool.take(heap)
        groups.append(replace(group, size=group.size + (with_played and stays)))
    to_hand, on_red = pool.take(told.to_hand).size, pool.take(told.on_red).size
    mat = pool.rest()
    singles = mat.singles + (stays and told.played == "leaning")
    mat = replace(mat, singles=singles, groups=(*mat.groups, *groups))
    if not turns.eliminates(state, told.faults):
        return [Outcome("fault", mat, told.faults, stays, to_hand + on_red)]
    lost = told.played == "on_red"
    return [Outcome("fault", mat, told.faults, stays or lost, to_hand, on_red + lost)]


class _Pool:
    """A mat that heaps are taken from, each piece at most once."""

    def __init__(self, mat: Mat) -> None:
        self._singles = mat.singles
        self._towers, self._groups = dict(enumerate(mat.towers)), dict(enumerate(mat.groups))

    def take(self, heap: Heap) -> Group:
        if heap.singles > self._singles:
            raise RuleError(
                "too_few_singles", f"only {self._singles} bases and leaners are left on the mat"
            )
        self._singles -= heap.singles
        try:
            towers = [self._towers.pop(index) for index in heap.towers]
            groups = [self._groups.pop(index) for index in heap.groups]
        except KeyError as error:
            raise BadValueError(
                "bad_report", f"tower or group {error} is not on the mat, or is named twice"
            ) from None
        size = heap.singles + sum(t.size for t in towers) + sum(g.size for g in groups)
        return Group(size, (*towers, *(tower for group in groups for tower in group.towers)))

    def rest(self) -> Mat:
        towers, groups = tuple(self._towers.values()), tuple(self._groups.values())
        return Mat(singles=self._singles, towers=towers, groups=groups)
