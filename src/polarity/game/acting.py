"""From an action to the entries it adds to the log. The physics is loaded only when needed."""

from typing import TYPE_CHECKING

from polarity.game import door, draws
from polarity.game.fold.entries import after, base_to_move, require_mode
from polarity.game.model.actions import Lift, MoveBase, NewAction, Play
from polarity.game.model.companion_actions import PlaceRed
from polarity.game.model.log import Entry, GameState, Setup
from polarity.game.referee import bases, tries

if TYPE_CHECKING:
    from polarity.physics.world import Observer


def begin(setup: Setup) -> GameState:
    """A new game, with no seat taken. Raises RuleError if it could not be played."""
    door.check_setup(setup)
    return GameState.new(setup)


def act(
    game: GameState, seat: int | None, action: NewAction, observer: "Observer | None" = None
) -> GameState:
    """The game after an action, and any draw it sets off. Raises RuleError if it is refused."""
    return record(game, resolve(game, seat, action, observer))


def record(game: GameState, entry: Entry) -> GameState:
    game = after(game, [entry])
    if drawn := draws.due_draw(game):
        game = after(game, [drawn])
    return game


def resolve(
    game: GameState, seat: int | None, action: NewAction, observer: "Observer | None" = None
) -> Entry:
    """Check a new action, and work out what comes of it."""
    require_mode(game, action)
    action = door.with_rules_spelt_out(game, action)
    door.check_action(game, seat, action)
    return work_out(game, seat, action, observer)


def work_out(
    game: GameState, seat: int | None, action: NewAction, observer: "Observer | None" = None
) -> Entry:
    """What comes of an action that was let in, now or by an earlier release."""
    if isinstance(action, PlaceRed) and action.face is None:
        return Entry(action=action.model_copy(update={"face": draws.red_face(game)}))
    entry = Entry(seat=seat, action=action)
    if seat is None:
        return entry
    match action:
        case MoveBase():
            after(game, [entry])  # Refuse by the rules before spending time on the physics.
            base = base_to_move(game, action)
            board = bases.move(game.setup.set, game.board, base, action.x, action.y)
            return Entry(seat=seat, action=action, board=board)
        case Lift():
            return tries.lift(game, seat, action, observer)
        case Play():
            return tries.PlayInProgress(game, seat, action.colour, observer).follow_whole(action)
    return entry
