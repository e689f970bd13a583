import { hasText } from "../i18n";
import { splitSettings } from "../rules/editions";
import { BASE_GAME, VARIANT_COUNTS } from "../rules/tables";
import { choiceKey, labelKey } from "../rules/words";
import { departuresInWords } from "./card";
import { say } from "./text";
import type { SharedTurn } from "./turn";

/** A link may come from a later version, with a house rule that this one has no words for. */
export function rulesOfTurn({ rules, variant }: SharedTurn): string {
  const known = rules.filter(
    ({ name, value }) =>
      hasText(labelKey(name, value)) &&
      (typeof value === "number" || hasText(choiceKey(name, value))),
  );
  const others = known.length < rules.length && say("turn.other_rules");
  // A turn does not say how many played, so it is the table whose edition explains the most.
  const unexplained = (seats: number) => splitSettings(seats, known).others.length;
  const seats = (variant ? VARIANT_COUNTS : [BASE_GAME.seats]).reduce((best, each) =>
    unexplained(each) < unexplained(best) ? each : best,
  );
  return [...departuresInWords([{ seats, changed: known }]), others].filter(Boolean).join(" · ");
}
