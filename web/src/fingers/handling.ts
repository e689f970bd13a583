/** What the server has found of this set: what holds a leaner, and where the fingers start. */

import type { Feel, Stack, View } from "../api/types";

export type Handling = NonNullable<View["handling"]>;
export type Gauge = NonNullable<Feel["gauge"]>;
export type Start = Pick<Handling["supports"][number], "reach" | "tilt">;

/** Every view of a game in play has it. */
export function handlingOf({ handling }: View): Handling {
  if (!handling) throw new Error("No disc is handled before the game starts.");
  return handling;
}

export function holdsLeaner({ handling }: View, size: number): boolean {
  return handling?.supports.some((support) => support.size === size) ?? false;
}

/** What holds no leaner may still be tried, from a diameter beyond the farthest start. */
function hopelessStart(view: View): Start {
  const { supports, tilts } = handlingOf(view);
  const farthest = Math.max(view.set.diameter, ...supports.map(({ reach }) => reach));
  return { reach: farthest + view.set.diameter, tilt: (tilts.lowest + tilts.highest) / 2 };
}

export function startOn(view: View, support: Stack, isLeaner: boolean): Start {
  const { supports, on_leaner } = handlingOf(view);
  const known = isLeaner ? on_leaner : supports.find(({ size }) => size === support.discs.length);
  return known ?? hopelessStart(view);
}
