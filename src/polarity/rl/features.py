"""A seat's view as numbers from −1 to 1. Being made from the view, they hold no secret."""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from polarity.game.model.board import Kind
from polarity.game.view import View
from polarity.rl.menu import BETS
from polarity.rules.house_rules import FULL_SET
from polarity.rules.outcome import Duty
from polarity.rules.pieces import COLOURS

KINDS, DUTIES = get_args(Kind), get_args(Duty)
A_DISC = len(KINDS) + 6
A_SEAT = 3
SHARED = len(BETS) + 2 * len(COLOURS) + len(DUTIES) + 4


def size_of(players: int) -> int:
    return SHARED + A_SEAT * players + A_DISC * (FULL_SET + 1)


def features(view: View, seat: int) -> NDArray[np.float32]:
    me, turn = view.players[seat], view.turn
    shared = [
        *(me.bet == bet for bet in BETS),
        *(me.colour == colour for colour in COLOURS),
        *(turn is not None and turn.colour == colour for colour in COLOURS),
        *(turn is not None and turn.duty == duty for duty in DUTIES),
        turn.lifted / FULL_SET if turn else 0,
        turn.tries_left / view.rules.tries if turn else 0,
        *(view.towers.of(colour) / FULL_SET for colour in COLOURS),
    ]
    seats = [
        (view.players[s].hand / FULL_SET, view.players[s].eliminated, bool(turn and turn.seat == s))
        for s in (*range(seat, view.seats), *range(seat))
    ]
    discs = np.zeros((FULL_SET + 1, A_DISC))
    for piece in view.board:
        kind = [piece.kind == kind for kind in KINDS]
        for stack in piece.stacks:
            for disc, centre in zip(stack.discs, stack.disc_centres(view.set), strict=True):
                discs[disc] = [*kind, *(part / view.set.circle for part in centre), *stack.axis]
    numbers = np.concatenate([np.array(shared, float), np.ravel(seats), discs.ravel()])
    return np.array(numbers.clip(-1, 1), np.float32)
