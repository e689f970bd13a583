/** A table's rules, in words. */

import type { RuleSetting, TableRules } from "../api/types";
import { eitherOf, hasText, type Key, t } from "../i18n";
import { signed } from "../scores/words";
import { departures, type RuleValue } from "./house-rules";

/** A number has one text. A choice has a `label`, and a text for each value. */
export const labelKey = (name: string, value: RuleValue) =>
  `setup.rules.${name}${typeof value === "number" ? "" : ".label"}` as Key;

export const choiceKey = (name: string, choice: string) => `setup.rules.${name}.${choice}` as Key;

export function describeRule({ name, value, default: usual }: RuleSetting): string {
  const rule = t(labelKey(name, value));
  if (typeof value === "number") return t("rules.changed_number", { rule, value, usual });
  return t("lobby.rule", { rule, value: t(choiceKey(name, value)) });
}

/** What a sentence about the rules may quote: each house rule by its name, and the scoring. */
export function figuresOf({ house_rules, scoring, deal }: TableRules) {
  const listed = (part: "number" | "own" | "other") =>
    eitherOf(scoring.stakes.map((stake) => signed(stake[part])));
  return {
    ...Object.fromEntries(house_rules.map(({ name, value }) => [name, value])),
    numbers: listed("number"),
    own: listed("own"),
    other: listed("other"),
    tower_disc: scoring.tower_disc,
    hand_cost: scoring.hand_cost,
    hand: deal.hand,
  };
}

/**
 * The key of the text that replaces a line at this table, if a house rule has one:
 * `<root>.under.<rule>.<value>.<line>`. An empty text leaves the line out.
 */
export function replacementKey(table: TableRules, root: string, line: string): Key | undefined {
  return departures(table)
    .map(({ name, value }) => `${root}.under.${name}.${value}.${line}`)
    .find(hasText);
}
