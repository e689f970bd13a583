import * as v from "valibot";
import type { NewSeat } from "../../api/types";
import { EVENING } from "../../evening/choice";
import { t } from "../../i18n";
import { BOT_LEVELS, BOT_NAMES, DEFAULT_BOT } from "../../room/bots";
import { ON_SCREEN } from "../../rules/editions";
import { PLAY, PLAYERS, TEXT, TREMOR } from "../../rules/fields";
import { storedRules } from "../../rules/house-rules";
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
  rules: storedRules(ON_SCREEN),
  evening: EVENING,
  ...PLAY,
});
type Draft = typeof draft.value;

export function revise(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

/** What each seat is called if its field is left empty. A bot gives way to a name that was typed. */
export function defaultNames({ players, seats }: Draft): string[] {
  const table = seats.slice(0, players);
  const taken = table.map(({ name }) => name.trim().toLowerCase());
  const free = BOT_NAMES.filter((name) => !taken.includes(name.toLowerCase()));
  const isUnnamedBot = (seat: number) => table[seat]?.bot && !taken[seat];
  const spare = free.filter((name) => !isUnnamedBot(BOT_NAMES.indexOf(name)));
  return table.map((_, seat) => {
    const own = free.find((name) => name === BOT_NAMES[seat]);
    return (
      (isUnnamedBot(seat) && (own ?? spare.shift())) || t("setup.player", { number: seat + 1 })
    );
  });
}

export function seatsOf(form: Draft): NewSeat[] {
  const names = defaultNames(form);
  return form.seats.slice(0, form.players).map((each, seat) => ({
    name: each.name.trim() || (names[seat] ?? ""),
    bot: each.bot ? (each.level ?? DEFAULT_BOT) : null,
    tremor: each.tremor,
  }));
}
