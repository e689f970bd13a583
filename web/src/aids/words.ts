/** The coach's moves in words, for a hint and for a review. */

import type { Reason, Suggestion } from "../api/types";
import { language } from "../i18n";
import { say } from "./text";

export const percent = (chance: number) =>
  chance.toLocaleString(language.value, { style: "percent" });

export const whatToDo = ({ kind, tilt }: Suggestion) =>
  say(`hint.${kind}`, { tilt: Math.round(tilt) });

export function why({ kind, times, rehearsals, discs }: Reason): string {
  const reason = say(`hint.why.${kind}`, { discs });
  return kind === "waits" ? reason : `${reason} ${say("hint.seen", { count: times, rehearsals })}`;
}
