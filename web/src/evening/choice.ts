/** What a set-up form asks about an evening. */

import * as v from "valibot";
import facts from "../api/facts.json";
import type { ChosenRules } from "../rules/house-rules";
import { MOST_PLAYERS, PLAYER_COUNTS, VARIANT } from "../rules/tables";

const { tables, most_games } = facts.evening;
const PRESENT_COUNTS = tables.map(({ present }) => present);

export const MOST_PRESENT = Math.max(...PRESENT_COUNTS);
export const LENGTHS = Array.from({ length: most_games }, (_, at) => at + 1);

/** How many people there are, which at an evening may be more than any game seats. */
export const PRESENT = v.fallback(v.picklist(PRESENT_COUNTS), VARIANT.seats);
/** One game is no evening. With `variant`, people sit out so that the variant can be played. */
export const EVENING = v.fallback(v.object({ games: v.picklist(LENGTHS), variant: v.boolean() }), {
  games: 1,
  variant: true,
});
export type EveningChoice = v.InferOutput<typeof EVENING>;

export interface Gathering {
  players: number;
  evening?: EveningChoice;
}

export const isEvening = ({ evening }: Gathering) => (evening?.games ?? 1) > 1;

export const countsOffered = (form: Gathering) =>
  isEvening(form) ? PRESENT_COUNTS : PLAYER_COUNTS;

/** How many play at once, without the variant and with it. */
export function tableFor(players: number) {
  const table = tables.find(({ present }) => present === players);
  return table ?? { seats: MOST_PLAYERS, variant_seats: MOST_PLAYERS };
}

export function seatsFor(form: Gathering): number {
  const { seats, variant_seats } = tableFor(form.players);
  return isEvening(form) && form.evening?.variant ? variant_seats : seats;
}

/** What to add to the request for a room. */
export const eveningOf = (form: Gathering & { rules: ChosenRules }) =>
  form.evening && isEvening(form)
    ? { evening: { games: form.evening.games, edition: form.rules.preset } }
    : {};
