"""What programs use. `docs/programmers/python.md` describes it."""

import copy
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, cast

from pydantic import Field, TypeAdapter, ValidationError

from polarity.bots.asking import Move
from polarity.bots.loading import load_bot as bot
from polarity.bots.roster import Bot, bot_action
from polarity.formats.errors import FormatError
from polarity.formats.json_file import describe
from polarity.formats.record import game_of, read_record, write_record
from polarity.formats.saving import replace_file
from polarity.game.acting import act, begin
from polarity.game.door import require_playable
from polarity.game.model.actions import (
    Approve,
    ChooseColour,
    Join,
    Lift,
    MoveBase,
    Pass,
    PlaceBet,
    Play,
    Resign,
)
from polarity.game.model.chance import fresh_seed
from polarity.game.model.log import Setup
from polarity.game.model.set_choice import SetChoice
from polarity.game.model.values import Model
from polarity.game.summary import summarise
from polarity.game.view import View, view_of, waited_for
from polarity.physics.disc_set import DiscSet
from polarity.physics.named_sets import CLASSIC
from polarity.rules.editions import rules_chosen
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.integers import plain_int
from polarity.toolkit import candidates, rehearse

__all__ = [
    "Approve",
    "ChooseColour",
    "FormatError",
    "Game",
    "Lift",
    "MoveBase",
    "Pass",
    "PlaceBet",
    "Play",
    "Resign",
    "RuleError",
    "View",
    "bot",
    "candidates",
    "rehearse",
]

_MOVES: TypeAdapter[Move] = TypeAdapter(Annotated[Move, Field(discriminator="type")])


class _Choice(Model):
    set: SetChoice


def _disc_set(choice: str | Mapping[str, float] | None) -> DiscSet:
    if choice is None:
        return CLASSIC
    disc_set = _Choice.model_validate({"set": choice}).set
    require_playable(disc_set)
    return disc_set


def _for_each_seat(tremor: Any, players: int) -> Sequence[float]:
    """NumPy's arrays are no `Sequence`, and have an `ndim` of 0 when they are one number."""
    is_list = isinstance(tremor, Sequence) and not isinstance(tremor, str | bytes)
    return list(tremor) if is_list or getattr(tremor, "ndim", 0) > 0 else [tremor] * players


class Game:
    """One game on simulated magnets. What is refused raises `RuleError`, and changes nothing."""

    def __init__(
        self,
        players: int = 3,
        *,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        rules: Mapping[str, Any] | None = None,
        tremor: float | Sequence[float] = 1.0,
        set: str | Mapping[str, float] | None = None,
    ) -> None:
        house_rules = rules_chosen(rules or {}, plain_int(players))
        try:
            seed = fresh_seed() if seed is None else seed
            game = begin(Setup(players=players, rules=house_rules, set=_disc_set(set), seed=seed))
            names = [f"Player {seat + 1}" for seat in range(players)] if names is None else names
            tremors = _for_each_seat(tremor, players)
            for what, given in {"names": names, "tremors": tremors}.items():
                if len(given) != players:
                    raise BadValueError(
                        "bad_request", f"there are {len(given)} {what} for {players} seats"
                    )
            for name, own_tremor in zip(names, tremors, strict=True):
                game = act(game, None, Join(name=name, tremor=own_tremor))
        except ValidationError as error:
            raise BadValueError("bad_request", describe(error.errors()[0])) from None
        self._game = game

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must act for the game to go on; none once it is over."""
        return waited_for(self._game)

    @property
    def result(self) -> dict[str, Any] | None:
        """Once the game is over, the object that `polarity simulate --json` prints."""
        return summarise(self._game) if self._game.phase == "over" else None

    def view(self, seat: int | None = None) -> View:
        """What a seat may see; with none, what a spectator may."""
        if seat is None:
            return view_of(self._game)
        return view_of(self._game, [self._checked(seat)])

    def act(self, seat: int, action: Move | Mapping[str, Any]) -> View:
        """Take an action, or its JSON form as sent over HTTP. Returns the seat's new view."""
        seat = self._checked(seat)
        try:
            move = _MOVES.validate_python(action)
        except ValidationError as error:
            raise BadValueError("bad_request", describe(error.errors()[0])) from None
        if not self._game.has_had(seat, move):
            self._game = act(self._game, seat, move)
        return self.view(seat)

    def ask(self, seat: int, player: str | Bot = "steady") -> Move:
        """What a bot would do in a seat that the game is waiting for. It is not yet done."""
        seat = self._checked(seat)
        if seat not in self.waiting_for:
            raise RuleError("not_your_turn", f"the game is not waiting for seat {seat}")
        chooser = bot(player) if isinstance(player, str) else player
        return cast(Move, bot_action(self._game, seat, chooser))

    def copy(self) -> "Game":
        """An independent game from here on, with the same secrets and the same tremor to come."""
        return copy.copy(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, finished or not. It holds every bet. A failure keeps the old file."""
        replace_file(Path(path), write_record(self._game))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        """Open a record. Raises `FormatError` if the file is none."""
        game = cls.__new__(cls)
        game._game = game_of(read_record(Path(path)))
        return game

    def _checked(self, seat: int) -> int:
        self._game.state.require_seat(plain_int(seat))
        return int(seat)
