"""A try within a game: from the game's state to the entry for its log."""

from typing import TYPE_CHECKING

from polarity.game.fold.entries import require_full
from polarity.game.model.actions import Lift, Play
from polarity.game.model.board import piece_with
from polarity.game.model.chance import derive
from polarity.game.model.log import Entry, GameState
from polarity.game.model.situation import Ruling, Situation
from polarity.physics.gesture import Aim
from polarity.rules import turns
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.outcome import Duty
from polarity.rules.pieces import Colour

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from polarity.game.referee.attempt import Attempt
    from polarity.physics.world import Observer

PLAY_DUTIES: tuple[Duty, ...] = ("lean", "lay_base", "set_down")


class PlayInProgress:
    """A disc or a tower brought in, aim by aim. Live gestures and whole ones both come this way."""

    def __init__(
        self, game: GameState, seat: int, colour: Colour | None, observer: "Observer | None" = None
    ) -> None:
        """Refuses a try that the rules do not allow. No physics runs before the first aim."""
        self.situation = situation_for(game, seat, PLAY_DUTIES, colour)
        self._game, self._seat, self._observer = game, seat, observer
        self._attempt: Attempt | None = None

    @property
    def attempt(self) -> "Attempt":
        assert self._attempt is not None, "no aim has been followed yet"
        return self._attempt

    def follow(self, *aims: Aim) -> bool:
        """Move the fingers, a tick for each aim. False once a fault or the work limit ends it."""
        if self._attempt is None:
            from polarity.game.referee.attempt import Attempt

            tremor = tremor_for(self._game, self._seat)
            self._attempt = Attempt.bring_in(self.situation, aims[0], tremor, self._observer)
        return self._attempt.follow(*aims)

    def finish(self, action: Play) -> Entry:
        """`action` holds the aims that were followed, and says whether to let go."""
        return _entry_of(self._seat, action, self.attempt.finish(release=action.release))

    def follow_whole(self, action: Play) -> Entry:
        self.follow(*action.gesture.aims())
        return self.finish(action)


def lift(game: GameState, seat: int, action: Lift, observer: "Observer | None" = None) -> Entry:
    from polarity.game.referee.attempt import judge_lift

    situation = situation_for(game, seat, ("lift",))
    group = piece_with(game.board, action.disc)
    if group is None or group.kind != "group":
        raise BadValueError("no_such_disc", f"disc {action.disc} is not in a group")
    return _entry_of(seat, action, judge_lift(situation, group, tremor_for(game, seat), observer))


def situation_for(
    game: GameState, seat: int, duties: tuple[Duty, ...], colour: Colour | None = None
) -> Situation:
    require_full(game)
    state = game.state
    duty, turn_colour = turns.require_turn(state, seat, *duties)
    if colour is not None and colour not in turns.colours_to_play(state):
        raise RuleError("wrong_colour", f"this turn is played with {turn_colour} up")
    return Situation(
        disc_set=game.setup.set,
        rules=state.rules,
        board=game.board,
        duty=duty,
        colour=colour or turn_colour,
        lifted=state.lifted.size if state.lifted else 0,
        anchors=game.anchors,
    )


def tremor_for(game: GameState, seat: int) -> "NDArray[np.float64]":
    from polarity.physics.fingers import tremor_waves

    # Keyed on the try rather than the log, which others may add to while the fingers are moving.
    state = game.state
    moment = (state.turns, state.misses, len(state.mat.groups), state.duty or "", seat)
    seed = derive(game.setup.seed, "tremor", *moment)
    waves: NDArray[np.float64] = tremor_waves(seed, game.players[seat].tremor)
    return waves


def _entry_of(seat: int, action: Lift | Play, ruling: Ruling) -> Entry:
    return Entry(
        seat=seat,
        action=action,
        outcome=ruling.outcome,
        board=ruling.board,
        marks=ruling.marks,
        miss=ruling.miss,
    )
