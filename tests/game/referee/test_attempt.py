"""Each ruling that is read off the mat."""

import math
from dataclasses import replace

import pytest
from support.scenes import (
    NO_TREMOR,
    SET,
    drop_at,
    flat,
    gesture,
    judge,
    leaner,
    lower_over,
    situation,
    stacks,
)

from polarity.bots import motions
from polarity.game.model.board import RED, piece_with
from polarity.game.referee.attempt import Attempt, judge_lift
from polarity.physics.gesture import Aim
from polarity.rules.pieces import ByColour, Group, Tower

BASE = (120, 0)
FAR_BASE = flat(-130, 0, "black")


def lean(pivot, support=BASE, bearing=90, tilt=35):
    return motions.lean(SET, support, bearing, pivot, tilt)


def verdict(ruling):
    return ruling.outcome.faults or ruling.miss or ruling.outcome.verdict


def lift(before):
    group = next(piece for piece in before.board if piece.kind == "group")
    return judge_lift(replace(before, duty="lift"), group, NO_TREMOR)


class TestLeaning:
    def test_on_a_base_of_the_turns_colour(self):
        outcome = judge(situation(flat(*BASE)), lean(45)).outcome
        assert (outcome.verdict, outcome.played) == ("leaned", True)
        assert outcome.mat.leaners == ByColour(1, 0)

    def test_on_a_tower(self):
        ruling = judge(situation(flat(*BASE, "black", 2), colour="black"), lean(53.5, tilt=44))
        assert verdict(ruling) == "leaned"

    def test_a_disc_that_just_falls_is_a_miss_and_is_picked_up(self):
        before = situation(flat(*BASE))
        ruling = judge(before, lean(55))
        assert (verdict(ruling), ruling.outcome.played, ruling.outcome.to_hand) == (
            "flat",
            False,
            0,
        )
        assert ruling.board == before.board

    def test_on_the_red_disc_is_a_miss(self):
        assert verdict(judge(situation(flat(*BASE)), lean(45, (0, 0)))) == "wrong_support"

    def test_a_disc_left_standing_on_its_rim_is_a_miss(self):
        assert verdict(judge(situation(FAR_BASE), drop_at(100, 100, tilt=90))) == "steep"

    def test_a_played_disc_outside_the_circle_is_a_miss(self):
        assert verdict(judge(situation(flat(*BASE)), drop_at(0, 260))) == "out"

    def test_lifting_away_is_a_miss(self):
        assert verdict(judge(situation(flat(*BASE)), lower_over(0, 150, 10))) == "withdrawn"

    def test_a_new_base_must_lie_flat(self):
        before = situation(FAR_BASE, duty="lay_base")
        assert judge(before, drop_at(*BASE)).outcome.mat.bases == ByColour(1, 1)
        assert verdict(judge(before, lean(45, (0, 0)))) == "tilted"

    def test_what_falls_when_a_miss_is_picked_up_is_a_fault(self):
        def verdict_of(duty, shift):
            """A disc comes down near a leaner, whose foot then slips outwards by `shift` mm."""
            before = situation(flat(*BASE), leaner(BASE, pivot=48, tilt=26), duty=duty)
            placing = drop_at(120, 46)
            attempt = Attempt.bring_in(before, placing.path[0].aim, NO_TREMOR)
            for aim in placing.aims():
                attempt.follow(aim)
            attempt.world.bodies["pos"][2, 0] += shift / 1000
            return verdict(attempt.finish(release=True))

        # Laid as a new base the disc stays, and props the leaner. As a miss it is picked up.
        both = [(verdict_of("lay_base", s / 4), verdict_of("lean", s / 4)) for s in range(16)]
        assert ("laid", ("fell",)) in both


class TestFaults:
    def test_a_conversion_leaves_a_base_and_marks_it(self):
        ruling = judge(situation(flat(*BASE), leaner(BASE)), lower_over(137, 0, 14, 80, 180))
        assert verdict(ruling) == ("fell",)
        assert (ruling.outcome.mat.bases, ruling.outcome.played) == (ByColour(2, 0), False)
        [mark] = ruling.marks
        assert (mark.x, mark.y) == pytest.approx(piece_with(ruling.board, 2).spot, abs=0.1)

    def test_the_hand_lifts_away_at_a_fault_and_never_lets_go(self):
        converting = lower_over(137, 0, 14, 80, 180)
        ruling = judge(situation(flat(*BASE), leaner(BASE)), replace(converting, release=True))
        assert (verdict(ruling), ruling.outcome.played) == (("fell",), False)

    def test_discs_that_snap_to_the_hand_go_to_it(self):
        ruling = judge(situation(flat(*BASE, size=2), FAR_BASE), lower_over(*BASE, 22))
        assert (verdict(ruling), ruling.outcome.to_hand) == (("snapped",), 2)
        assert ruling.outcome.mat.towers == ()

    def test_a_disc_that_snaps_on_after_release_stays_in_its_group(self):
        outcome = judge(situation(flat(*BASE)), lean(40, tilt=45)).outcome
        assert (outcome.faults, outcome.played) == (("touched",), True)
        assert outcome.mat.groups == (Group(2),)

    def test_a_tower_that_a_disc_touches_is_caught_and_still_scores(self):
        mat = judge(situation(flat(*BASE, size=2)), drop_at(*BASE, height=55)).outcome.mat
        assert (mat.towers, mat.groups) == ((), (Group(3, (Tower("white", 2),)),))

    @pytest.mark.parametrize("size", [1, 2])
    def test_under_played_return_what_is_left_alone_is_what_it_was(self, size):
        before = situation(flat(*BASE, size=size), played="return")
        outcome = judge(before, drop_at(*BASE, height=55)).outcome
        assert (outcome.faults, outcome.played, outcome.to_hand) == (("touched",), False, 0)
        assert outcome.mat.groups == ()
        assert outcome.mat.bases.total + len(outcome.mat.towers) == 1

    def test_discs_that_touch_and_part_are_a_fault_but_no_group(self):
        # Like colours repel, so a quick shove makes contact and leaves none.
        shove = gesture((25, 50, 90, 0.5), (1, 125, 90, 0.5), (15, 125, 90, 0.5), release=False)
        outcome = judge(situation(flat(120, 90)), shove).outcome
        assert "touched" in outcome.faults
        assert (outcome.mat.groups, outcome.mat.bases.total) == ((), 1)

    def test_a_base_on_the_line_is_in_and_wholly_outside_it_goes_to_the_hand(self):
        def push(to):
            nudge = gesture((25, 170, 0, 0.5), (60, to, 0, 0.5), (10, to, 0, 0.5), release=False)
            return judge(situation(flat(225, 0)), nudge)

        on_the_line, outside = push(202), push(215)
        assert 230 < on_the_line.board[1].spot[0] < 239
        assert verdict(on_the_line) == "withdrawn"
        assert (verdict(outside), outside.outcome.to_hand) == (("out",), 1)

    def test_a_base_that_moves_more_than_its_diameter_ends_the_turn_and_stays(self):
        nudge = gesture((25, 60, 80, 0.5), (90, 130, 80, 0.5), release=False)
        ruling = judge(situation(flat(110, 80)), nudge)
        assert verdict(ruling) == ("moved",)
        assert 138 < ruling.board[1].spot[0] < 145

    def test_distance_counts_from_the_start_of_the_turn(self):
        nudge = gesture((25, 60, 80, 0.5), (50, 88, 80, 0.5), release=False)
        assert verdict(judge(situation(flat(110, 80)), nudge)) == "withdrawn"
        earlier = situation(flat(110, 80), anchors={1: (88, 80)})
        assert verdict(judge(earlier, nudge)) == ("moved",)

    def test_a_base_that_turns_over_is_a_fault_and_shows_its_new_colour(self):
        before = situation(flat(*BASE, "black"))
        attempt = Attempt.bring_in(before, Aim(-150, 0, 50), NO_TREMOR)
        base = attempt.world.bodies[1]  # Flicked, as a passing magnet can.
        base["pos"][2], base["vel"][2], base["spin"][1] = 0.016, 0.4, 30
        ruling = attempt.finish(release=False)
        assert math.dist(ruling.board[1].spot, BASE) < 28
        assert (verdict(ruling), ruling.outcome.mat.bases) == (("moved",), ByColour(1, 0))


class TestCapture:
    def test_a_group_is_lifted_whole(self):
        outcome = lift(situation(flat(*BASE), flat(150, 0, "black"), FAR_BASE)).outcome
        assert (outcome.verdict, outcome.to_hand, outcome.mat.discs) == ("lifted", 0, 1)

    def test_a_fault_while_lifting_sends_the_group_to_the_hand(self):
        before = situation(flat(*BASE), flat(92, 0, "black"), leaner(BASE, pivot=43))
        outcome = lift(before).outcome
        assert (outcome.faults, outcome.to_hand) == (("fell",), 2)

    def test_a_tower_is_set_down_with_the_colour_up(self):
        before = situation(FAR_BASE, duty="set_down", colour="black", lifted=4)
        outcome = judge(before, drop_at(*BASE)).outcome
        assert (outcome.verdict, outcome.mat.towers) == ("captured", (Tower("black", 4),))

    @pytest.mark.parametrize(
        ("placing", "miss"), [(drop_at(*BASE, tilt=70), "tilted"), (drop_at(0, 260), "out")]
    )
    def test_a_tower_set_down_badly_is_picked_up_again(self, placing, miss):
        ruling = judge(situation(FAR_BASE, duty="set_down", lifted=6), placing)
        assert (verdict(ruling), ruling.outcome.to_hand, ruling.outcome.mat.discs) == (miss, 0, 1)

    def test_a_tower_still_held_at_a_fault_goes_to_the_hand(self):
        outcome = judge(situation(flat(*BASE), duty="set_down", lifted=3), drop_at(*BASE)).outcome
        assert (outcome.faults, outcome.to_hand) == (("snapped",), 4)

    def test_a_toppled_tower_is_a_group(self):
        before = situation(flat(*BASE, size=8) | {"tilt": 80})
        assert piece_with(before.board, 1).kind == "group"
        assert [len(tower.discs) for tower in piece_with(before.board, 1).towers] == [8]


class TestRedDisc:
    def assert_restored(self, ruling, plus_up=True):
        red = piece_with(ruling.board, RED)
        assert (red.kind, red.stacks[0].white_up) == ("red", plus_up)
        assert math.hypot(*red.spot) < 9

    def test_what_sticks_to_it_leaves_the_game(self):
        ruling = judge(situation(flat(*BASE)), drop_at(0, 0, height=45))
        outcome = ruling.outcome
        assert (outcome.faults, outcome.played, outcome.removed) == (("red",), True, 1)
        self.assert_restored(ruling)

    def test_snapping_it_up_is_a_red_fault(self):
        before = situation(FAR_BASE, red=flat(0, 0, "black"), colour="black")
        ruling = judge(before, lower_over(0, 0, 15))
        assert "red" in ruling.outcome.faults
        assert (ruling.outcome.played, ruling.outcome.to_hand) == (False, 0)
        self.assert_restored(ruling, plus_up=False)

    def test_a_nudge_is_no_fault_until_the_dot_is_bare(self):
        def nudge(to):
            return gesture((25, -60, 0, 0.5), (60, to, 0, 0.5), (10, to, 0, 0.5), release=False)

        nudged = judge(situation(flat(0, 130)), nudge(-20))
        assert verdict(nudged) == "withdrawn"
        assert 10 < nudged.board[0].spot[0] < 19
        again = replace(situation(flat(0, 130)), board=nudged.board)
        assert verdict(judge(again, nudge(-10))) == ("red",)

    def test_pieces_in_the_way_of_its_return_leave_the_game_towers_too(self):
        before = situation(flat(-26, 0, size=3), flat(0, 130), red=flat(17, 0))
        ruling = judge(before, lower_over(*before.board[0].spot, 15))
        assert "red" in ruling.outcome.faults
        assert ruling.outcome.removed + ruling.outcome.to_hand == 3
        assert (ruling.outcome.mat.towers, ruling.outcome.mat.bases.total) == ((), 1)
        self.assert_restored(ruling)

    def test_when_forgiving_nothing_leaves_the_game(self):
        ruling = judge(situation(flat(*BASE), red=None), drop_at(0, 0, height=45))
        before = situation(flat(*BASE))
        forgiving = replace(before, rules=replace(before.rules, red="forgiving"))
        outcome = judge(forgiving, drop_at(0, 0, height=45)).outcome
        assert ruling.outcome.removed == 1
        assert (outcome.faults, outcome.played, outcome.removed) == (("red",), False, 0)


def test_a_group_is_out_only_if_all_of_it_is():
    inner, outer = stacks(flat(230, 0), flat(258, 0, "black"))
    assert (inner.is_out(SET), outer.is_out(SET)) == (False, True)
    before = situation(flat(230, 0), flat(258, 0, "black"))
    assert judge(before, lower_over(-150, 0, 40)).outcome.mat.groups == (Group(2),)
