/** Who plays in "Play now", and against which level. */

import * as v from "valibot";
import type { View } from "../../api/types";
import { BOT_LEVELS } from "../../room/bots";
import { preference, soundItems } from "../../storage";
import { draft } from "../setup/draft";
import { me } from "../setup/me";

const beaten = preference("beaten", soundItems(v.picklist(BOT_LEVELS)), []);

/** The name and the tremor that were last set up on this screen, or else given anywhere. */
export function knownPerson(): { name: string; tremor: number } {
  const setUp = draft.value.seats.find((seat) => !seat.bot);
  if (setUp?.name.trim()) return { name: setUp.name.trim(), tremor: setUp.tremor };
  return { name: me.value.name.trim(), tremor: (setUp ?? me.value).tremor };
}

/** The level above the highest that has been beaten, or the top one. */
export function nextLevel(): string {
  const highest = Math.max(-1, ...beaten.value.map((level) => BOT_LEVELS.indexOf(level)));
  return BOT_LEVELS[Math.min(highest + 1, BOT_LEVELS.length - 1)] ?? "";
}

/** The seat of whoever plays at this screen, if every other seat is a bot's. */
export function loneSeat({ players, you, saved }: View): number | null {
  if (!saved) return null; // A turn that is tried again is no whole game.
  const [seat, ...others] = players.flatMap(({ bot }, at) => (bot ? [] : [at]));
  return seat !== undefined && others.length === 0 && you.seats.includes(seat) ? seat : null;
}

/** The weakest level at the table, if that person has won outright. */
export function levelBeatenIn(view: View): string | undefined {
  const [seat, result] = [loneSeat(view), view.result];
  if (seat === null || result?.winners.length !== 1 || result.players[seat]?.rank !== 1) return;
  return BOT_LEVELS.find((level) => view.players.some(({ bot }) => bot === level));
}

export function noteBeaten(level: string): void {
  if (!beaten.peek().includes(level)) beaten.value = [...beaten.peek(), level];
}
