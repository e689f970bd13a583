/** The companion's texts, which travel with its code and not with the home page. */

import type { Problem } from "../api/types";
import { addTexts, explain, hasText, t } from "../i18n";
import type en from "../locales/en/companion.json";

export type Texts = typeof en.companion;

export const say = addTexts<typeof en>(
  "companion",
  import.meta.glob("../locales/*/companion.json", { eager: true, import: "default" }),
);

export function whyRefused(problem: Problem): string {
  const key = `companion.refused.${problem.code}`;
  return hasText(key) ? t(key) : explain(problem);
}

export const signed = (number: number) => String(number).replace("-", "−");
