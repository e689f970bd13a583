/** The companion's texts, which travel with its code and not with the home page. */

import type { TableRules } from "../api/types";
import { addTexts } from "../i18n";
import type en from "../locales/en/companion.json";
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
