/** An edition in words. They are put together from its rules, so they follow when it is tuned. */

import type { Edition, TableRules } from "../api/types";
import { eitherOf, hasText, listOf, t } from "../i18n";
import { isFixedPoints } from "./editions";
import { changesOf, type RuleName, settingsOf } from "./house-rules";
import { usualTable } from "./tables";
import { describeRule } from "./words";

interface Starts {
  seats: number;
  starts: number[];
}

/** Empty if every bet is free. */
function pricesInWords(stakes: { number: number; price?: number }[]): string {
  if (!stakes.some(({ price }) => price)) return "";
  return t("rules.editions.prices", {
    numbers: eitherOf(stakes.map(({ number }) => String(number))),
    prices: eitherOf(stakes.map(({ price }) => String(price ?? 0))),
  });
}

/** Empty if nobody has any. With several tables, it says which points are for which. */
export function startsInWords(tables: Starts[]): string {
  const lists = tables
    .filter(({ starts }) => starts.some(Boolean))
    .map(({ seats, starts }) => {
      const points = listOf(starts.map(String));
      return tables.length > 1 ? t("rules.editions.for_players", { points, seats }) : points;
    });
  const points = lists.join(t("rules.editions.between"));
  return points && t("rules.editions.starts", { points });
}

export const startsAt = ({ seats, scoring }: TableRules): Starts => ({
  seats,
  starts: scoring.starts ?? [],
});

/** What a score holds besides the towers and the hand. Empty in the game as written. */
export const fixedPointsInWords = (table: TableRules) =>
  joined([pricesInWords(table.scoring.stakes), startsInWords([startsAt(table)])]);

const joined = (sentences: string[]) => sentences.filter(Boolean).join(" ");

export const editionTitle = (edition: Edition) => t(`rules.editions.${edition}.title`);

/** What an edition changes, at tables of these sizes. */
export function editionLine(edition: Edition, counts: number[]): string {
  const [players = 0] = counts;
  const points = (name: string, seats: number) =>
    Number(changesOf(edition, seats)[name as RuleName] ?? 0);
  const rulings = settingsOf(players, { preset: edition })
    .filter(({ name }) => !isFixedPoints(name))
    .map((rule) => {
      const key = `rules.editions.changes.${rule.name}.${rule.value}`;
      return hasText(key) ? t(key) : `${describeRule(rule)}.`;
    });
  const stakes = usualTable(players).scoring.stakes.map(({ number }) => ({
    number,
    price: points(`price_${number}`, players),
  }));
  const tables = counts.map((seats) => ({
    seats,
    starts: usualTable(seats).sides.map((_, at) => points(`start_${at + 1}`, seats)),
  }));
  const line = joined([...rulings, pricesInWords(stakes), startsInWords(tables)]);
  return line || t("rules.editions.unchanged");
}
