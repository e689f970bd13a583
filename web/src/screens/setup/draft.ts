import * as v from "valibot";
import type { NewSeat } from "../../api/types";
import { t } from "../../i18n";
import { BOT_LEVELS, BOT_NAMES, DEFAULT_BOT } from "../../room/bots";
import { PLAY, PLAYERS, TEXT, TREMOR } from "../../rules/fields";
import { CHOSEN_RULES } from "../../rules/house-rules";
import { MOST_PLAYERS } from "../../rules/tables";
import { slots, storedForm } from "../../storage";

const SEAT = v.object({
  name: TEXT,
  bot: v.boolean(),
  level: v.fallback(v.optional(v.picklist(BOT_LEVELS)), undefined),
  tremor: TREMOR,
});
export type SeatDraft = v.InferOutput<typeof SEAT>;

/** The set-up form, kept for the next game. */
export const draft = storedForm("setup", {
  players: PLAYERS,
  /** Every seat, so that trying fewer players forgets no name. */
  seats: slots(MOST_PLAYERS, SEAT, (seat) => v.parse(SEAT, { bot: seat > 0 })),
  rules: CHOSEN_RULES,
  ...PLAY,
});
type Draft = typeof draft.value;

export function revise(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

export function defaultName({ bot }: SeatDraft, seat: number): string {
  return (bot && BOT_NAMES[seat]) || t("setup.player", { number: seat + 1 });
}

export function seatsOf({ players, seats }: Draft): NewSeat[] {
  return seats.slice(0, players).map((each, seat) => ({
    name: each.name.trim() || defaultName(each, seat),
    bot: each.bot ? (each.level ?? DEFAULT_BOT) : null,
    tremor: each.tremor,
  }));
}
