"""From an action to the entries it adds to the log. The physics is loaded only when needed."""

from typing import TYPE_CHECKING

from polarity.game.fold.entries import after, base_to_move, require_full, require_mode
from polarity.game.model.actions import (
    Draw,
    Join,
    Lift,
    MoveBase,
    Play,
    Sent,
    TimeOut,
    Toss,
)
from polarity.game.model.board import piece_with
from polarity.game.model.chance import derive
from polarity.game.model.companion_actions import PlaceRed
from polarity.game.model.log import Entry, GameState
from polarity.game.model.situation import Ruling, Situation
from polarity.game.referee import bases
from polarity.rules import opening, turns
from polarity.rules.errors import BadValueError, RuleError
from polarity.rules.outcome import Duty
from polarity.rules.pieces import Colour, RedFace

if TYPE_CHECKING:
    from polarity.physics.kernels.layout import Array
    from polarity.physics.world import Observer

MOST_NON_MOVES = 2000
# What brings a game nearer its end, so that the rules bound how often it happens.
_PROGRESS = ("choose_colour", "start", "lift", "play", "resign", "time_out", "take_back", "finish")
PLAY_DUTIES: tuple[Duty, ...] = ("lean", "lay_base", "set_down")


def act(
    game: GameState,
    seat: int | None,
    action: Sent | Join | TimeOut,
    observer: "Observer | None" = None,
) -> GameState:
    """The game after an action, and any draw it sets off. Raises RuleError if it is refused."""
    return record(game, resolve(game, seat, action, observer))


def record(game: GameState, entry: Entry) -> GameState:
    game = after(game, [entry])
    if drawn := chance_entry(game):
        game = after(game, [drawn])
    return game


def resolve(
    game: GameState,
    seat: int | None,
    action: Sent | Join | TimeOut,
    observer: "Observer | None" = None,
) -> Entry:
    """Work out what comes of an action."""
    entry = Entry(seat=seat, action=action)
    require_mode(game, action)
    _bound_the_log(game, entry)
    if isinstance(action, PlaceRed) and action.face is None:
        return Entry(action=action.model_copy(update={"face": _red_face(game)}))
    if seat is None or not isinstance(action, MoveBase | Lift | Play):
        return entry
    if isinstance(action, MoveBase):
        after(game, [entry])  # Refuse by the rules before spending time on the physics.
        base = base_to_move(game, action)
        board = bases.move(game.setup.set, game.board, base, action.x, action.y)
        return Entry(seat=seat, action=action, board=board)

    from polarity.game.referee.attempt import judge_gesture, judge_lift

    if isinstance(action, Play):
        situation = situation_for(game, seat, PLAY_DUTIES, action.colour)
        ruling = judge_gesture(situation, action.gesture, tremor_for(game, seat), observer)
    else:
        situation = situation_for(game, seat, ("lift",))
        group = piece_with(game.board, action.disc)
        if group is None or group.kind != "group":
            raise BadValueError("no_such_disc", f"disc {action.disc} is not in a group")
        ruling = judge_lift(situation, group, tremor_for(game, seat), observer)
    return entry_of(seat, action, ruling)


def entry_of(seat: int, action: Lift | Play, ruling: Ruling) -> Entry:
    return Entry(
        seat=seat,
        action=action,
        outcome=ruling.outcome,
        board=ruling.board,
        marks=ruling.marks,
        miss=ruling.miss,
    )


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


def tremor_for(game: GameState, seat: int) -> "Array":
    from polarity.physics.fingers import tremor_waves

    # Keyed on the try rather than the log, which others may add to while a hand is moving.
    state = game.state
    moment = (state.turns, state.misses, len(state.mat.groups), state.duty or "", seat)
    return tremor_waves(derive(game.setup.seed, "tremor", *moment), game.players[seat].tremor)


def chance_entry(game: GameState) -> Entry | None:
    """The draw that is now due, if any."""
    state, setup = game.state, game.setup
    if game.phase != "bases":
        return None
    if state.drawn is None:
        seat = derive(setup.seed, "first player") % state.players
        return Entry(action=Draw(seat=seat), board=bases.propose(setup.set, state.mat.bases.total))
    if opening.all_approve(state) or game.start_called:
        face = _red_face(game)
        return Entry(action=Toss(face=face), board=bases.with_red(setup.set, game.board, face))
    return None


def _red_face(game: GameState) -> RedFace:
    return "+" if derive(game.setup.seed, "red disc") % 2 else "-"


def _bound_the_log(game: GameState, entry: Entry) -> None:
    """Moving bases or changing seats could go on for ever, and outgrow the record."""
    action, seat, state = entry.action, entry.seat, game.state
    is_first = seat is not None and (
        (action.type == "bet" and not state.bets[seat])
        or (action.type == "approve" and state.side_of(seat) not in state.approved)
    )
    is_non_move = not (is_first or action.type in (*_PROGRESS, "join"))
    if is_non_move and game.version >= MOST_NON_MOVES + state.turns * (state.rules.tries + 4):
        raise RuleError(
            "too_many_changes", f"a game takes at most {MOST_NON_MOVES} actions that are not moves"
        )
