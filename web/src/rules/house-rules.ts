/** The house rules, from their declarations. The page adds only their texts. */

import * as v from "valibot";
import facts from "../api/facts.json";
import type { HouseRules, RuleSetting, TableRules } from "../api/types";
import { usualTable } from "./tables";

export type RuleName = keyof HouseRules;
export type RuleValue = RuleSetting["value"];
/** What a form holds: only the rules that someone has changed. */
export type ChosenRules = Partial<HouseRules>;

export interface Declaration {
  name: RuleName;
  /** The lowest and the highest, for a number. */
  range: [number, number] | null;
  choices: string[] | null;
  /** Whether only the workshop offers it. */
  in_workshop: boolean;
}

export const DECLARATIONS = facts.house_rules as unknown as Declaration[];

export function isAllowed(name: RuleName, value: unknown): boolean {
  const { range, choices } = DECLARATIONS.find((rule) => rule.name === name) ?? {};
  if (!range) return Boolean(choices?.includes(value as string));
  return v.is(v.pipe(v.number(), v.integer(), v.minValue(range[0]), v.maxValue(range[1])), value);
}

/** For stored forms: a rule or a value that is not declared is dropped, and the others stay. */
export const CHOSEN_RULES = v.fallback(
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((stored): ChosenRules => {
      const sound = DECLARATIONS.filter(({ name }) => isAllowed(name, stored[name]));
      return Object.fromEntries(sound.map(({ name }) => [name, stored[name]]));
    }),
  ),
  {},
);

/** Undefined for a rule that does not apply to so many players. */
export const defaultOf = (name: RuleName, players: number) =>
  usualTable(players).house_rules.find((rule) => rule.name === name)?.default;

/** What to send: the rules that apply to so many players, and differ from their default. */
export function rulesFor(players: number, rules: ChosenRules): ChosenRules {
  const changed = Object.entries(rules).filter(([name, value]) => {
    const usual = defaultOf(name as RuleName, players);
    return usual !== undefined && (value ?? usual) !== usual;
  });
  return Object.fromEntries(changed);
}

/** A rule that is put back to its default is forgotten, so that it follows that default. */
export function withRule(
  players: number,
  rules: ChosenRules,
  name: RuleName,
  value: RuleValue,
): ChosenRules {
  const { [name]: _, ...others } = rules;
  return value === defaultOf(name, players) ? others : { ...others, [name]: value };
}

/** Where a table departs from the game as written. */
export const departures = ({ house_rules }: TableRules) =>
  house_rules.filter((rule) => rule.value !== rule.default);
