/**
 * A variant in an address, as `players=3&played=return&price_6=4`. It spells out each rule that
 * differs from the game as written, so a link keeps its meaning when an edition is tuned.
 */

import { links } from "../route";
import { asChosen, isSetByEditions, ON_SCREEN, variantOf } from "./editions";
import { type ChosenRules, defaultOf, isAllowed, type RuleName } from "./house-rules";
import { VARIANT, VARIANT_COUNTS } from "./tables";

export interface Planned {
  players: number;
  rules: ChosenRules;
}

export function workshopLink({ players, rules }: Planned): string {
  const pairs = Object.entries({ players, ...variantOf(players, rules) });
  return links.workshop(String(new URLSearchParams(pairs.map(([k, v]) => [k, String(v)]))));
}

/** `ignored` holds each part that could not be used, as it was written. */
export function readRulesLink(query: string): Planned & { ignored: string[] } {
  if (!query) return { players: VARIANT.seats, rules: { preset: ON_SCREEN }, ignored: [] };
  const given = new URLSearchParams(query);
  const players = VARIANT_COUNTS.find((n) => String(n) === given.get("players")) ?? VARIANT.seats;
  const [rules, ignored]: [Record<string, unknown>, string[]] = [{}, []];
  for (const [key, text] of given) {
    const [name, value] = [key as RuleName, /^\d+$/.test(text) ? Number(text) : text];
    const applies = isSetByEditions(name) && defaultOf(name, players) !== undefined;
    if (applies && isAllowed(name, value)) rules[name] = value;
    else if (key !== "players" || value !== players) ignored.push(`${key}=${text}`);
  }
  return { players, rules: asChosen(players, rules), ignored };
}
