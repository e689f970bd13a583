"""What chance decides before play: who begins, the odd base's colour and the red disc's face."""

from polarity.game.model.actions import Draw, Toss
from polarity.game.model.chance import derive
from polarity.game.model.log import Entry, GameState
from polarity.game.referee import bases
from polarity.rules import opening
from polarity.rules.evening import next_starter
from polarity.rules.pieces import COLOURS, RedFace


def due_draw(game: GameState) -> Entry | None:
    state, setup = game.state, game.setup
    if game.phase != "bases":
        return None
    if state.drawn is None:
        seat = _first_player(game)
        odd = COLOURS[derive(setup.seed, "odd base") % 2] if opening.has_odd_base(state) else None
        board = bases.propose(setup.set, state.mat.discs, odd)
        return Entry(action=Draw(seat=seat, odd_base=odd), board=board)
    if opening.all_approve(state) or game.start_called:
        face = red_face(game)
        return Entry(action=Toss(face=face), board=bases.with_red(setup.set, game.board, face))
    return None


def _first_player(game: GameState) -> int:
    """After an evening's first game, the start goes round instead."""
    evening = game.evening
    if evening and evening.earlier:
        played = [each.played for each in evening.earlier]
        return game.names.index(next_starter(played, evening.chairs, game.names))
    return derive(game.setup.seed, "first player") % game.state.players


def red_face(game: GameState) -> RedFace:
    return "+" if derive(game.setup.seed, "red disc") % 2 else "-"
