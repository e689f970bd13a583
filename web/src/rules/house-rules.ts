/** The house rules, from their declarations. The page adds only their texts. */

import * as v from "valibot";
import facts from "../api/facts.json";
import type { Edition, HouseRules, RuleSetting, TableRules } from "../api/types";
import { usualTable } from "./tables";

export type RuleName = keyof HouseRules;
export type RuleValue = RuleSetting["value"];
/** What a form holds: an edition, and only the rules that someone has changed from it. */
export type ChosenRules = Partial<HouseRules> & { preset?: Edition };

export interface Declaration {
  name: RuleName;
  /** The lowest and the highest, for a number. */
  range: [number, number] | null;
  choices: string[] | null;
  /** Whether only the workshop offers it. */
  in_workshop: boolean;
}

export const DECLARATIONS = facts.house_rules as unknown as Declaration[];

/** At a real table nobody counts the tries, or passes. */
export const SCREEN_ONLY: RuleName[] = ["tries", "passing"];

const CHANGES = facts.editions.changes as Record<Edition, Record<number, Partial<HouseRules>>>;

/** Each builds on the one before. */
export const EDITIONS = Object.keys(CHANGES) as Edition[];

/** Where an edition departs from the game as written, at a table of so many. */
export const changesOf = (edition: Edition | undefined, players: number): Partial<HouseRules> =>
  (edition && CHANGES[edition][players]) ?? {};

export function isAllowed(name: RuleName, value: unknown): boolean {
  const { range, choices } = DECLARATIONS.find((rule) => rule.name === name) ?? {};
  if (!range) return Boolean(choices?.includes(value as string));
  return v.is(v.pipe(v.number(), v.integer(), v.minValue(range[0]), v.maxValue(range[1])), value);
}

/**
 * For stored forms: a rule or a value that is not declared is dropped, and the others stay.
 * A form that names no edition, as none did in the first release, gets `preset`.
 */
export const storedRules = (preset: Edition) =>
  v.fallback(
    v.pipe(
      v.record(v.string(), v.unknown()),
      v.transform((stored): ChosenRules => {
        const sound = DECLARATIONS.filter(({ name }) => isAllowed(name, stored[name]));
        return {
          ...Object.fromEntries(sound.map(({ name }) => [name, stored[name]])),
          preset: EDITIONS.find((edition) => edition === stored.preset) ?? preset,
        };
      }),
    ),
    { preset },
  );

/** Undefined for a rule that does not apply to so many players. */
export const defaultOf = (name: RuleName, players: number) =>
  usualTable(players).house_rules.find((rule) => rule.name === name)?.default;

/** What a rule comes to in a form that leaves it alone. */
export const editionValue = (name: RuleName, players: number, { preset }: ChosenRules) =>
  changesOf(preset, players)[name] ?? defaultOf(name, players);

/** What to send: the rules that apply to so many players, and differ from their default. */
export function rulesFor(players: number, { preset, ...rules }: ChosenRules): Partial<HouseRules> {
  const all = { ...changesOf(preset, players), ...rules };
  const changed = Object.entries(all).filter(([name, value]) => {
    const usual = defaultOf(name as RuleName, players);
    return usual !== undefined && (value ?? usual) !== usual;
  });
  return Object.fromEntries(changed);
}

/** What to send to a table that has rules already, as it keeps any that are left out. */
export const everyRule = (players: number, chosen: ChosenRules) => ({
  ...usualTable(players).rules,
  ...rulesFor(players, chosen),
});

/** A rule that is put back to its edition's value is forgotten, so that it follows the edition. */
export function withRule(
  players: number,
  rules: ChosenRules,
  name: RuleName,
  value: RuleValue,
): ChosenRules {
  const { [name]: _, ...others } = rules;
  return value === editionValue(name, players, rules) ? others : { ...others, [name]: value };
}

/** Where a table with these rules would depart from the game as written. */
export function settingsOf(players: number, chosen: ChosenRules): RuleSetting[] {
  const rules = rulesFor(players, chosen);
  return usualTable(players).house_rules.flatMap((rule) => {
    const value = rules[rule.name as RuleName];
    return value == null ? [] : [{ ...rule, value }];
  });
}

/** Where a table departs from the game as written. */
export const departures = ({ house_rules }: TableRules) =>
  house_rules.filter((rule) => rule.value !== rule.default);
