/** The server judges each try. This only finds the words for its reason. */

import type { GameEvent, TableRules } from "../../api/types";
import { t } from "../../i18n";
import { replacementKey } from "../../rules/words";
import { type Progress, say } from "./steps";

/** What went wrong, and what to do about it. */
export function adviceFor({ lesson, cause }: Progress, last: GameEvent): string | null {
  if (cause === null) return null;
  if (cause === "laid") return say("red.too_safe");
  if (lesson === "red") return say("red.untouched");
  switch (cause) {
    case "leaned":
      return say(lesson === "snap" ? "snap.too_good" : "convert.wrong_move");
    case "touched":
    case "snapped":
      if (last.duty !== "lean") return say("advice.crowded");
      return say(lesson === "convert" ? "convert.too_low" : "advice.too_near");
    case "withdrawn":
      return say(lesson === "convert" ? "convert.too_high" : "advice.withdrawn");
    case "flat":
      if (lesson === "snap") return say("snap.holding");
      return say(lesson === "convert" ? "convert.idle" : "advice.flat");
    default:
      return say(`advice.${cause}`);
  }
}

/** What the try that passed has shown. */
export function moralOf({ lesson, cause }: Progress, table: TableRules): string {
  function sayAtTable(line: Parameters<typeof say>[0]) {
    const replacement = replacementKey(table, "tutorial", line);
    return replacement ? t(replacement) : say(line);
  }
  const moral = sayAtTable(`${lesson}.lesson`);
  const isSnap = lesson === "snap" && (cause === "touched" || cause === "snapped");
  return isSnap ? `${moral} ${sayAtTable(`snap.${cause}`)}` : moral;
}
