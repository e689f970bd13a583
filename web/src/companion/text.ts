/** The companion's texts, which travel with its code and not with the home page. */

import i18next from "i18next";
import type { Problem } from "../api/types";
import { addTexts, explain, type Key, t } from "../i18n";
import en from "../locales/en/companion.json";
import fr from "../locales/fr/companion.json";

export type Texts = typeof en.companion;

export const say = addTexts("companion", en, fr);

export function whyRefused(problem: Problem): string {
  const key = `companion.refused.${problem.code}`;
  return i18next.exists(key) ? t(key as Key) : explain(problem);
}

export const signed = (number: number) => String(number).replace("-", "−");
