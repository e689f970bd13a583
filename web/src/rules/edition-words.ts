/** An edition in words. They are put together from its rules, so they follow when it is tuned. */

import type { Edition, TableRules } from "../api/types";
import { eitherOf, hasText, listOf, t } from "../i18n";
import { isFixedPoints } from "./editions";
import { changesOf, type RuleName, settingsOf } from "./house-rules";
import { usualTable } from "./tables";
import { describeRule } from "./words";

/** What is to be said of a table of so many. */
type Sentences = [seats: number, sentences: string[]];

/** A sentence for the prices, and one for the starting points, where there are any. */
function fixedPoints(stakes: { number: number; price?: number }[], starts: number[]): string[] {
  const numbers = eitherOf(stakes.map(({ number }) => String(number)));
  const prices = stakes.map(({ price }) => price ?? 0);
  return [
    prices.some(Boolean) &&
      t("rules.editions.prices", { numbers, prices: eitherOf(prices.map(String)) }),
    starts.some(Boolean) && t("rules.editions.starts", { points: listOf(starts.map(String)) }),
  ].filter((sentence) => sentence !== false);
}

/** What holds at every table is said once. The rest is said table by table. */
function together(tables: Sentences[]): string {
  const isShared = (sentence: string) => tables.every(([, each]) => each.includes(sentence));
  const apart = tables.flatMap(([seats, sentences]) => {
    const words = sentences.filter((sentence) => !isShared(sentence)).join(" ");
    return words ? t("rules.editions.for_players", { seats, words }) : [];
  });
  return [...(tables[0]?.[1].filter(isShared) ?? []), ...apart].join(" ");
}

/** What a score holds besides the towers and the hand. Empty in the game as written. */
export const fixedPointsInWords = (...tables: TableRules[]) =>
  together(
    tables.map(({ seats, scoring }) => [seats, fixedPoints(scoring.stakes, scoring.starts ?? [])]),
  );

export const editionTitle = (edition: Edition) => t(`rules.editions.${edition}.title`);

function changesInWords(edition: Edition, seats: number): string[] {
  const points = (name: string) => Number(changesOf(edition, seats)[name as RuleName] ?? 0);
  const rulings = settingsOf(seats, { preset: edition })
    .filter(({ name }) => !isFixedPoints(name))
    .map((rule) => {
      const key = `rules.editions.changes.${rule.name}.${rule.value}`;
      return hasText(key) ? t(key) : `${describeRule(rule)}.`;
    });
  const { scoring, sides } = usualTable(seats);
  const stakes = scoring.stakes.map(({ number }) => ({ number, price: points(`price_${number}`) }));
  const starts = sides.map((_, at) => points(`start_${at + 1}`));
  return [...rulings, ...fixedPoints(stakes, starts)];
}

/** What an edition changes, at tables of these sizes. */
export const editionLine = (edition: Edition, counts: number[]) =>
  together(counts.map((seats) => [seats, changesInWords(edition, seats)])) ||
  t("rules.editions.unchanged");
