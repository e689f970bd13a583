/** What the rules make of a table that does not exist yet. */

import { unlessRefused, useAnswer } from "../api/answer";
import { api } from "../api/client";
import type { TableRules, Tally } from "../api/types";
import { type ChosenRules, rulesFor } from "./house-rules";
import { VARIANT } from "./tables";

export function useTableRules(players: number, chosen: ChosenRules) {
  const question = { players, rules: rulesFor(players, chosen) };
  return useAnswer(question, ({ rules }) => api.tableRules(players, rules));
}

export const EXAMPLE = { white: 11, black: 9, hand: 3 };

/** The first player's score in a made-up ending, by this table's rules but with a whole set. */
export function useExample({ scoring: { stakes }, rules }: TableRules) {
  const { white, black, hand } = EXAMPLE;
  const bet = {
    colour: "white",
    number: stakes[Math.floor(stakes.length / 2)]?.number ?? 0,
  } as const;
  const { discs: _, ...others } = rulesFor(VARIANT.seats, rules);
  const players = VARIANT.sides.map((side) => ({ name: String(side), hand, bet }));
  const tally: Tally = { white, black, players, rules: others, first: 0 };
  const breakdown = unlessRefused(useAnswer(tally, api.score));
  const [terms, score] = [breakdown?.arithmetic[0], breakdown?.result.players[0]?.score];
  return terms && typeof score === "number" ? { bet, terms, score } : null;
}
