"""Work is counted the same however it is cut up, and no call into a kernel is long."""

import pytest
from support.scenes import scatter, world_of

from polarity.physics import budget
from polarity.physics.errors import WorkLimitError
from polarity.physics.gesture import FRAME
from polarity.physics.kernels.work import WORK_A_CALL
from polarity.physics.world import World


class Bills(budget.Budget):
    def __init__(self):
        super().__init__()
        self.each = []

    def spend(self, work):
        self.each.append(work)
        super().spend(work)


def test_a_long_run_comes_back_to_python_often_and_ends_as_it_would_frame_by_frame():
    whole, watched = world_of(*scatter(1), budget=Bills()), world_of(*scatter(1))
    watched.observer = World.stacks
    whole.settle()
    watched.settle()
    assert whole.budget.spent > 2 * WORK_A_CALL
    assert max(whole.budget.each) < 1.05 * WORK_A_CALL
    assert (whole.stacks(), whole.budget.spent) == (watched.stacks(), watched.budget.spent)
    assert whole.seconds == pytest.approx(watched.seconds)


def test_a_world_stops_at_the_limit_and_stays_stopped(monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", 100_000)
    world = world_of(*scatter(1))
    for move in (world.settle, lambda: world.advance(FRAME), world.refresh):
        with pytest.raises(WorkLimitError, match="100,000 units of work"):
            move()
