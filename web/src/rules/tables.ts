/** The games that can be played, as they are with no house rule. */

import facts from "../api/facts.json";
import type { EveningGame, TableRules } from "../api/types";

export const COLOURS = ["white", "black"] as const;

export const USUAL_TABLES = facts.tables as TableRules[];
export const PLAYER_COUNTS = USUAL_TABLES.map(({ seats }) => seats);
export const MOST_PLAYERS = Math.max(...PLAYER_COUNTS);

function usualWhere(fits: (table: TableRules) => boolean): TableRules {
  const table = USUAL_TABLES.find(fits);
  if (!table) throw new RangeError("There is no such table.");
  return table;
}

export const usualTable = (players: number) => usualWhere(({ seats }) => seats === players);

/** Enough of another game's table to name its house rules and to count it again. */
export const tableOf = (
  players: number,
  { rules, departures }: Pick<EveningGame, "rules" | "departures">,
): TableRules => ({ ...usualTable(players), rules, house_rules: departures });

/** The smallest table of each game. */
export const VARIANT = usualWhere(({ variant }) => variant);
export const BASE_GAME = usualWhere(({ variant }) => !variant);

export const VARIANT_COUNTS = PLAYER_COUNTS.filter((players) => usualTable(players).variant);

/** The seats of each side. Those of one side share a hand and a score. */
export function seatsBySide({ sides }: TableRules): number[][] {
  return [...new Set(sides)].map((side) =>
    [...sides.keys()].filter((seat) => sides[seat] === side),
  );
}

/** Of something listed by seat, one for each side. */
export function onePerSide<T>({ sides }: TableRules, bySeat: T[]): T[] {
  return bySeat.filter((_, seat) => !sides.slice(0, seat).some((side) => side === sides[seat]));
}

export function kindOfGame(table: TableRules) {
  if (table.variant) return "variant";
  return seatsBySide(table).length < table.seats ? "teams" : "duel";
}
