"""The one limit on the physics. It counts work, so a slow machine gets the same answers."""

from polarity.physics.errors import WorkLimitError

MOST_WORK = 300_000_000
"""For one try, scene or overlay. `kernels.work` says what counts for how much."""


class Budget:
    """Shared by all the worlds that serve one purpose."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > MOST_WORK:
            raise WorkLimitError(
                f"the discs are still moving at the limit of {MOST_WORK:,} units of work: "
                "space them out, or use fewer or weaker ones"
            )
