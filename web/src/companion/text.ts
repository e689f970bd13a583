/** The companion's texts, which travel with its code and not with the home page. */

import i18next from "i18next";
import type { Problem } from "../api/types";
import { explain, type Key, t } from "../i18n";
import enScreens from "../locales/en/companion.json";
import enPaper from "../locales/en/companion-paper.json";
import enRulings from "../locales/en/companion-rulings.json";
import frScreens from "../locales/fr/companion.json";
import frPaper from "../locales/fr/companion-paper.json";
import frRulings from "../locales/fr/companion-rulings.json";

const en = { ...enScreens, ...enPaper, ...enRulings };
const fr: typeof en = { ...frScreens, ...frPaper, ...frRulings };

i18next.addResourceBundle("en", "translation", en, true);
i18next.addResourceBundle("fr", "translation", fr, true);

type Singular<K> = K extends `${infer Stem}_${"one" | "other"}` ? Stem : K;
type Paths<T> = {
  [K in keyof T & string]: T[K] extends string ? K | Singular<K> : `${K}.${Paths<T[K]>}`;
}[keyof T & string];

export type Texts = typeof en;

function reader<Part extends keyof Texts>(part: Part) {
  return (key: Paths<Texts[Part]>, values?: Parameters<typeof t>[1]) =>
    t(`${part}.${key}` as Key, values);
}

export const say = reader("companion");
export const sayRuling = reader("rulings");
export const sayOnPaper = reader("paper");

export function whyRefused(problem: Problem): string {
  const key = `companion.refused.${problem.code}`;
  return i18next.exists(key) ? t(key as Key) : explain(problem);
}

export const signed = (number: number) => String(number).replace("-", "−");
