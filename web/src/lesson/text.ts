import type { TableRules } from "../api/types";
import { addTexts, hasText, t } from "../i18n";
import type en from "../locales/en/lesson.json";
import { fixedPointsInWords } from "../rules/edition-words";
import { figuresOf, replacementKey } from "../rules/words";

export const say = addTexts<typeof en>(
  "lesson",
  import.meta.glob("../locales/*/lesson.json", { eager: true, import: "default" }),
);

export type Step = keyof typeof en.lesson.title;

/** A step's title or text as it is at this table: by a house rule, in the base game, or as usual. */
export function wordsAt(table: TableRules, part: "title" | "text", step: Step): string {
  const line = `${part}.${step}` as const;
  const ofBaseGame = !table.variant && [`lesson.base.${line}`].find(hasText);
  const key = replacementKey(table, "lesson", line) ?? ofBaseGame;
  const words = key ? t(key, figuresOf(table)) : say(line, figuresOf(table));
  return line === "text.bet" ? `${words} ${fixedPointsInWords(table)}`.trim() : words;
}
