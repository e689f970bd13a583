"""Each side's chance of winning from a position, as far as one seat can tell."""

from dataclasses import replace

import numpy as np

from polarity.bots.judgement.bets import read_bets
from polarity.bots.judgement.forecast import Weights, certainty, forecast_of, win_shares
from polarity.bots.judgement.position import Numbers, Style, position_of, style_of
from polarity.game.model.board import Board
from polarity.game.view import View
from polarity.rules import turns
from polarity.rules.pieces import Group
from polarity.rules.state import State, with_item

LOOSE_DISCS = 3  # that a lucky fault adds to a group


class Judge:
    """It reads the others' bets once, from `view`, and then judges positions that may follow."""

    def __init__(self, view: View, seat: int, weights: Weights) -> None:
        self._set, self._weights = view.set, weights
        self.side = view.sides[seat]
        self.styles: list[Style] = [style_of(p.bot or p.stand_in) for p in view.players]
        self.styles[seat] = "master"  # Whoever asks is taken to play on as a master would.
        self.guesses = read_bets(view, self.styles, weights)

    def chance(self, shares: Numbers) -> float:
        """The seat's own, over all the guesses."""
        return float(np.clip(self.guesses.odds @ shares[:, self.side], 0, 1))

    def shares(self, state: State, board: Board) -> Numbers:
        """A row for each guess at the bets, and a column for each side."""
        guesses = self.guesses
        shares = np.zeros_like(guesses.backed)
        if state.phase == "over":
            lost = state.side_of(state.seat or 0) if state.ending == "no_base" else None
            sides = [side for side in range(state.sides) if side not in (*state.eliminated, lost)]
            forecast = certainty(state.coming_gap, np.array(state.hands, float)[sides])
        else:
            position = position_of(state, board, self._set, self.styles)
            sides = position.sides
            forecast = forecast_of(position, guesses.backed[:, sides], self._weights)
        shares[:, sides] = win_shares(
            forecast, guesses.by_gap[:, sides], guesses.fixed[:, sides], state.scoring.hand_cost
        )
        return shares

    def shares_after_a_gift(self, state: State, board: Board) -> Numbers:
        """If the player to move left the next one about as large a group as a fault can make."""
        assert state.seat is not None
        mat = state.scoring_mat
        towers = sorted(mat.towers, key=lambda tower: (tower.colour == state.colour, tower.size))
        caught = tuple(tower for tower in towers[-1:] if tower.colour == state.colour)
        group = Group(LOOSE_DISCS + sum(tower.size for tower in caught), caught)
        standing = tuple(towers[: len(towers) - len(caught)])
        mat = replace(mat, towers=standing, groups=(*mat.groups, group))
        sheds = state.rules.played == "stay" and not state.lifted
        hands = with_item(state.hands, state.side_of(state.seat), state.hand_of(state.seat) - sheds)
        gift = replace(state, mat=mat, lifted=None, hands=hands)
        return self.shares(turns.time_out(gift, state.seat), board)

    def after_best_for(self, side: int, choices: list[Numbers]) -> Numbers:
        """The `shares` once a side has chosen among these, knowing its own bet and no other."""
        odds, by_gap = self.guesses.odds, self.guesses.by_gap[:, side]
        shares = np.array(choices)
        worth = shares[:, :, side] @ (odds[:, None] * (by_gap[:, None] == by_gap))
        return np.asarray(shares[worth.argmax(axis=0), np.arange(len(odds))])
