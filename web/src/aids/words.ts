/** The coach's moves in words, for a hint and for a review. */

import type { Reason, Suggestion } from "../api/types";
import { t } from "../i18n";
import { say } from "./text";

export const whatToDo = ({ kind, tilt, colour }: Suggestion) =>
  say(`hint.${kind}`, { tilt: Math.round(tilt), colour: colour ? t(`colour.${colour}`) : "" });

export function why({ kind, times, rehearsals, discs }: Reason): string {
  const reason = say(`hint.why.${kind}`, { discs });
  if (kind === "waits") return reason;
  if (kind === "risky") return `${reason} ${say("hint.worked", { times, rehearsals })}`;
  return `${reason} ${say("hint.seen", { count: times, rehearsals })}`;
}
