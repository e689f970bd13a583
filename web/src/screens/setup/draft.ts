import type { HouseRules, NewSeat } from "../../api/types";
import { t } from "../../i18n";
import { BOT, BOT_NAMES } from "../../room/create";
import { preference } from "../../storage";

export interface SeatDraft {
  name: string;
  bot: boolean;
  level?: string;
  tremor: number;
}

interface Draft {
  players: number;
  /** All six, so that trying fewer players forgets no name. */
  seats: SeatDraft[];
  rules: HouseRules;
  aids?: boolean;
}

export const LONGEST_NAME = 40;

export const USUAL_RULES: HouseRules = {
  discs: 52,
  tries: 10,
  capture: "turn",
  played: "stay",
  red: "strict",
  elimination: "alternate",
};

/** The set-up form, kept for the next game. */
export const draft = preference<Draft>("setup", {
  players: 3,
  seats: BOT_NAMES.map((_, seat) => ({ name: "", bot: seat > 0, tremor: 1 })),
  rules: USUAL_RULES,
});

export function revise(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

export const isVariant = (players: number) => players % 2 === 1;

export function defaultName({ bot }: SeatDraft, seat: number): string {
  return (bot && BOT_NAMES[seat]) || t("setup.player", { number: seat + 1 });
}

export function seatsOf({ players, seats }: Draft): NewSeat[] {
  return seats.slice(0, players).map((each, seat) => ({
    name: each.name.trim() || defaultName(each, seat),
    bot: each.bot ? (each.level ?? BOT) : null,
    tremor: each.tremor,
  }));
}

/** The rules that the form hides in the base game go back to the usual. */
export function rulesOf({ players, rules }: Pick<Draft, "players" | "rules">): HouseRules {
  const { capture, elimination } = USUAL_RULES;
  return isVariant(players) ? rules : { ...rules, capture, elimination };
}
