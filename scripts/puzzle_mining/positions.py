"""The positions of a game between bots that may make puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from polarity.bots.match import play_match
from polarity.game.model.board import Piece, census
from polarity.game.model.log import GameState, Setup
from polarity.learning.positions import NAMES
from polarity.puzzles.puzzle import LAST_TURN_RULES, PUZZLE_SET, Position, PuzzleKind
from polarity.puzzles.solving import Solving
from polarity.rules.pieces import opposite
from polarity.rules.ranking import Finisher, rank
from puzzle_mining.ideas import MOST_LINES, plausible_lines, turn_in
from puzzle_mining.rehearsal import played

BOT = "steady"
MOST_TURNS = 40  # The emptier boards give next to nothing.
FEWEST_LEANERS = 4
# Of the roomiest leans, how many look clean.
FEW_LEANS, LEANS_THAT_A_TOWER_MAY_SPOIL = range(1, 4), range(1, 7)


def turns_of_game(seed: int) -> list[GameState]:
    """The game at the start of each turn, the most crowded first."""
    starts: dict[int, GameState] = {}

    def note(game: GameState) -> None:
        if game.phase == "playing" and not game.state.eliminated:
            starts.setdefault(game.state.turns, game)

    setup = Setup(players=len(NAMES), rules=LAST_TURN_RULES, set=PUZZLE_SET, seed=seed)
    play_match(setup, [BOT] * len(NAMES), note)
    return sorted(starts.values(), key=lambda game: -len(game.board))[:MOST_TURNS]


def promising(turns: list[GameState], kind: PuzzleKind) -> Iterator[Position]:
    for game in turns:
        mat, position = game.state.mat, _position(game, kind)
        match kind, len(mat.groups):
            case "lean", 0 if _clean_leans(position) in FEW_LEANS:
                yield position
            case "convert", 0 if mat.leaners.total >= FEWEST_LEANERS:
                yield from _as_leaners_fall(position)
                return
            case "capture", 1:
                yield position
            case "trap", 0 if mat.towers and _clean_leans(position) in LEANS_THAT_A_TOWER_MAY_SPOIL:
                yield from islice(_before_a_capture(position), 1)
            case "win", 1 if min(position.hands) == 1 and _would_win(position, game):
                yield position


def _position(game: GameState, kind: PuzzleKind) -> Position:
    """For a last turn every hand is cut alike, as if the set had had fewer discs."""
    state = game.state
    assert state.seat is not None
    seats = [(state.seat + step) % state.players for step in range(state.players)]
    cut = state.hands[state.seat] - 1 if kind == "win" else 0
    return Position.model_validate(
        {
            "kind": kind,
            "colour": state.colour,
            "hands": [state.hands[seat] - cut for seat in seats],
            "bets": [state.bets[seat] for seat in seats],
            "board": game.board,
        }
    )


def _as_leaners_fall(position: Position) -> Iterator[Position]:
    """The players convert the easiest leaners one by one, which leaves the awkward ones."""
    while census(position.board).leaners.total >= FEWEST_LEANERS:
        yield position
        start = Solving.begin(position, seed=0)
        tries = (played(start, line) for line in plausible_lines(position))
        if (after := next((each for each in tries if each.stage == "passed"), None)) is None:
            return
        turned = {"board": after.game.board, "colour": opposite(position.colour)}
        position = position.model_copy(update=turned)


def _before_a_capture(cramped: Position) -> Iterator[Position]:
    """The other colour's turn, with one of the towers still to be captured.

    A group seldom waits just when the next player is short of room, so a tower stands in for one.
    """
    towers = [piece for piece in cramped.board if piece.kind == "tower"]
    for tower in sorted(towers, key=lambda piece: -len(piece.discs)):
        others = tuple(piece for piece in cramped.board if piece is not tower)
        if (
            _clean_leans(cramped.model_copy(update={"board": others}))
            in LEANS_THAT_A_TOWER_MAY_SPOIL
        ):
            board = tuple(Piece("group", p.stacks) if p is tower else p for p in cramped.board)
            yield cramped.model_copy(update={"board": board, "colour": opposite(cramped.colour)})


def _clean_leans(position: Position) -> int:
    """The count stops once it is too many for any kind."""
    turn = turn_in(Solving.begin(position, seed=0))
    clean = filter(turn.glimpse, islice(turn.leans(blur=0), MOST_LINES))
    return len(list(islice(clean, LEANS_THAT_A_TOWER_MAY_SPOIL.stop)))


def _would_win(position: Position, game: GameState) -> bool:
    """Alone, once the group is captured and the last disc is played."""
    mat, colour = game.state.mat, position.colour
    standing = replace(mat, groups=()).tower_discs
    towers = replace(standing, **{colour: standing.of(colour) + mat.groups[0].size})
    hands = (0, *position.hands[1:])
    finishers = [Finisher(*seat) for seat in zip(NAMES, hands, position.bets, strict=True)]
    return rank(finishers, towers, game.state.scoring).winners == NAMES[:1]
