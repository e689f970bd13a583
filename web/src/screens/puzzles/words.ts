/** The server judges each try. This only finds the words. */

import type { Colour, GameEvent, View } from "../../api/types";
import { language, t } from "../../i18n";
import { say as teach } from "../tutorial/steps";
import { dailyOn, dateOf, streakOn } from "./progress";
import { say } from "./text";
import type { Listed, Progress } from "./types";

const MOST_MARKS = 5;

export function goalOf(kind: Listed["kind"], colour: Colour, view: View): string {
  const bet = view.players[0]?.bet?.colour ?? colour;
  const words = { colour: t(`colour.${colour}`), bet: t(`colour.${bet}`) };
  const goal = say(`${kind}.goal`, words);
  // In the edition that the page offers first, the captor would pick the colour.
  return kind === "lean" || kind === "convert" ? goal : `${goal} ${say("as_written", words)}`;
}

export function whyNot(kind: Listed["kind"], cause: Progress["cause"], last: GameEvent) {
  switch (cause) {
    case null:
      return null;
    case "room_left":
    case "outscored":
      return say(`why.${cause}`);
    case "leaned":
    case "laid":
      return kind === "convert" ? teach("convert.wrong_move") : say("why.off_goal");
    case "touched":
    case "snapped":
      return say(last.duty === "lift" ? "why.lift" : "why.snapped");
    case "withdrawn":
      return teach(kind === "convert" ? "convert.too_high" : "advice.withdrawn");
    default:
      return teach(`advice.${cause}`);
  }
}

/** A line to post. It gives nothing of the solution away. */
export function dailyLine(puzzle: Listed, day: number, link: string): string {
  const { failures, clued } = dailyOn(day);
  const marks = failures > MOST_MARKS ? `🟥×${failures} ` : "🟥".repeat(failures);
  const parts = [
    say("share.title", { date: dateOf(day, language.value) }),
    `${say(`${puzzle.kind}.title`)} ${marks}🟩`,
    clued && say("share.clued"),
    t("home.streak", { count: streakOn(day) }),
    link,
  ];
  return parts.filter(Boolean).join(" · ");
}
