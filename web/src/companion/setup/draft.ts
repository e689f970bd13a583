import * as v from "valibot";
import { api } from "../../api/client";
import { EVENING, eveningOf, MOST_PRESENT, PRESENT, seatsFor } from "../../evening/choice";
import { t } from "../../i18n";
import { fillSeats } from "../../room/create";
import { keepTokens } from "../../room/tokens";
import { links, redirect, unlessLeft } from "../../route";
import { AS_WRITTEN } from "../../rules/editions";
import { DISCS, TEXT } from "../../rules/fields";
import { type RuleName, rulesFor, SCREEN_ONLY, storedRules } from "../../rules/house-rules";
import { slots, storedForm } from "../../storage";

/** A real set has its own counter. */
export const NOT_ASKED: RuleName[] = ["discs", ...SCREEN_ONLY];

/** The set-up form, kept for the next evening. */
export const draft = storedForm("companion.setup", {
  players: PRESENT,
  evening: EVENING,
  phones: v.fallback(v.picklist(["one", "each"]), "one"),
  /** Every seat's, so that trying fewer players forgets no name. */
  names: slots(MOST_PRESENT, v.string(), () => ""),
  ownName: TEXT,
  discs: DISCS,
  rules: storedRules(AS_WRITTEN),
});
type Draft = typeof draft.value;

export function revise(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

export const chosenRules = ({ rules, discs }: Draft) => ({ ...rules, discs: Number(discs) });

/** For the Rules page. */
export const plannedTable = (form: Draft) => ({
  players: seatsFor(form),
  rules: chosenRules(form),
});

export const defaultName = (seat: number) => t("setup.player", { number: seat + 1 });

/** The names of the people who will use this phone. */
function namesHere({ players, phones, names, ownName }: Draft): string[] {
  if (phones === "each") return ownName.trim() ? [ownName] : [];
  return names.slice(0, players).map((name, seat) => name.trim() || defaultName(seat));
}

export async function openTable(): Promise<void> {
  const enter = unlessLeft(redirect);
  const players = seatsFor(draft.value);
  const chosen = rulesFor(players, chosenRules(draft.value));
  const room = await api.createRoom(players, chosen, {
    mode: "companion",
    ...eveningOf(draft.value),
  });
  const seats = namesHere(draft.value).map((name) => ({ name }));
  keepTokens(room.code, await fillSeats(room, seats, players));
  enter(links.companionRoom(room.code));
}
