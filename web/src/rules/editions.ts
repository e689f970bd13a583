/** Which edition of the variant some rules make up, and how a form moves from one to another. */

import facts from "../api/facts.json";
import type { Edition, HouseRules, RuleSetting } from "../api/types";
import { type ChosenRules, changesOf, EDITIONS, type RuleName, rulesFor } from "./house-rules";
import { usualTable } from "./tables";

/** What a form starts with. At a real table people play in good faith. */
export const ON_SCREEN = facts.editions.on_screen as Edition;
export const AS_WRITTEN: Edition = "original";

/** The other rules suit a set or its players, under any edition. */
export const isSetByEditions = (name: string) => facts.editions.rules.includes(name);

/** A bet's price, or starting points. */
export const isFixedPoints = (name: string) => /^(price|start)_/.test(name);

function only(rules: ChosenRules, keeps: (name: RuleName) => boolean): ChosenRules {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => keeps(name as RuleName)));
}

/** The fullest edition that these rules contain, and the rules that go beyond it. */
export function splitRules(players: number, chosen: ChosenRules) {
  const rules = rulesFor(players, chosen);
  function isContained(edition: Edition) {
    const changes = changesOf(edition, players);
    const holdsAll = Object.entries(changes).every(([name, v]) => rules[name as RuleName] === v);
    // An edition's line lists every price and starting point, so one more would make it untrue.
    const [listed, set] = [changes, rules].map(
      (each) => Object.keys(each).filter(isFixedPoints).length,
    );
    return holdsAll && (listed === 0 || listed === set);
  }
  const edition = (usualTable(players).variant && EDITIONS.findLast(isContained)) || AS_WRITTEN;
  return { edition, others: only(rules, (name) => !(name in changesOf(edition, players))) };
}

/** The same, for a game that lists where it departs from the game as written. */
export function splitSettings(players: number, changed: RuleSetting[]) {
  const rules = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  const { edition } = splitRules(players, rules);
  return { edition, others: changed.filter(({ name }) => !(name in changesOf(edition, players))) };
}

/** Null if a rule was changed that editions set. */
export function editionOf(players: number, chosen: ChosenRules): Edition | null {
  const { edition, others } = splitRules(players, chosen);
  return Object.keys(others).some(isSetByEditions) ? null : edition;
}

/**
 * A table's rules as a form holds them, so that the edition follows a change in the number of
 * players. The base game has none, and `otherwise` is for if it becomes the variant.
 */
export function asChosen(players: number, rules: Partial<HouseRules>, otherwise = AS_WRITTEN) {
  const { edition, others } = splitRules(players, rules);
  return { ...others, preset: usualTable(players).variant ? edition : otherwise };
}

/** `variant` replaces all that editions set. The size of the set and the like stay. */
export const withVariant = (rules: ChosenRules, variant: ChosenRules): ChosenRules => ({
  ...only(rules, (name) => !isSetByEditions(name)),
  ...variant,
});

/** Only what editions set, spelt out. */
export const variantOf = (players: number, chosen: ChosenRules) =>
  only(rulesFor(players, chosen), isSetByEditions);
