import { hasText } from "../i18n";
import { choiceKey, labelKey } from "../rules/words";
import { houseRulesOf } from "./card";
import { say } from "./text";
import type { SharedTurn } from "./turn";

/** A link may come from a later version, with a house rule that this one has no words for. */
export function rulesOfTurn({ rules }: SharedTurn): string {
  const known = rules.filter(
    ({ name, value }) =>
      hasText(labelKey(name, value)) &&
      (typeof value === "number" || hasText(choiceKey(name, value))),
  );
  const others = known.length < rules.length && say("turn.other_rules");
  return [houseRulesOf(known), others].filter(Boolean).join(" · ");
}
