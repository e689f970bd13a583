"""The ids that a game's actions came with, so that one sent again counts once."""

from dataclasses import dataclass

SentId = tuple[int, str | int]
"""The sender's member number, and the id that they chose."""


@dataclass(frozen=True)
class ActionIds:
    """An immutable set that is not copied whole at each addition, as a long log would make it.

    Its parts have the sizes of the binary digits of its length, and merge as those carry. So each
    id is copied log n times in all, and the earlier states of a game share most of their parts.
    """

    parts: tuple[frozenset[SentId], ...] = ()

    def __contains__(self, sent: object) -> bool:
        return any(sent in part for part in self.parts)

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    def adding(self, sent: SentId) -> "ActionIds":
        if sent in self:
            return self
        kept, last = list(self.parts), frozenset([sent])
        while kept and len(kept[-1]) == len(last):
            last |= kept.pop()
        return ActionIds((*kept, last))
