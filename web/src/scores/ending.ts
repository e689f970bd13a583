import type { View } from "../api/types";
import { t } from "../i18n";
import { namesOf } from "../room/sides";
import { nameOf } from "../room/words";
import { kindOfGame, seatsBySide } from "../rules/tables";

/** Why each side that is out is out, then why the game ended. */
export function whyOver(view: View): string {
  const exits = seatsBySide(view).map((seats) => whyOut(view, seats));
  return [...exits, t(`score.ending.${view.ending ?? "early"}`)].filter(Boolean).join(" ");
}

function whyOut(view: View, seats: number[]): string {
  const { eliminated, exit } = view.players[seats[0] ?? -1] ?? {};
  if (!eliminated) return "";
  if (!exit) return t("score.out.at_the_count", { names: namesOf(view, seats) });
  const who = kindOfGame(view) === "teams" ? "team" : "player";
  return t(`score.out.${who}.${exit.cause}`, { name: nameOf(view, exit.seat) });
}
