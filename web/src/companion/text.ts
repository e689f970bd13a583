/** The companion's texts. */

import type { TableRules } from "../api/types";
import { textsUnder } from "../i18n";
import type en from "../locales/en/companion.json";
import { kindOfGame } from "../rules/tables";

export type Texts = typeof en.companion;

export const say = textsUnder<typeof en>("companion");

export const handsLabel = (table: TableRules) =>
  say(kindOfGame(table) === "teams" ? "count.team_hands" : "count.hands");

/** Empty unless the game is played in teams. */
export const teamOf = (table: TableRules, seat: number) =>
  kindOfGame(table) === "teams" ? say("team", { number: (table.sides[seat] ?? 0) + 1 }) : "";
