/** The companion's texts, which travel with its code and not with the home page. */

import facts from "../api/facts.json";
import type { Problem, TableRules } from "../api/types";
import { addTexts, explain, hasText, t } from "../i18n";
import type en from "../locales/en/companion.json";
import { isAllowed } from "../rules/house-rules";
import { kindOfGame } from "../rules/tables";

export type Texts = typeof en.companion;

export const say = addTexts<typeof en>(
  "companion",
  import.meta.glob("../locales/*/companion.json", { eager: true, import: "default" }),
);

export const handsLabel = (table: TableRules) =>
  say(kindOfGame(table) === "teams" ? "count.team_hands" : "count.hands");

/** Empty unless the game is played in teams. */
export const teamOf = (table: TableRules, seat: number) =>
  kindOfGame(table) === "teams" ? say("team", { number: (table.sides[seat] ?? 0) + 1 }) : "";

/** `discs` is the size of the set, as it was typed. */
export function whyRefused(problem: Problem, discs: string): string {
  const isAboutRules = ["bad_rule", "bad_request"].includes(problem.code);
  if (isAboutRules && !isAllowed("discs", Number(discs)))
    return say("deal.range", { most: facts.most_discs });
  const key = `companion.refused.${problem.code}`;
  return hasText(key) ? t(key) : explain(problem);
}
