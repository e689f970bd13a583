/** The companion's texts, which travel with its code and not with the home page. */

import i18next from "i18next";
import type { Problem } from "../api/types";
import { explain, type Key, t } from "../i18n";
import en from "../locales/en/companion.json";
import fr from "../locales/fr/companion.json";

type Singular<K> = K extends `${infer Stem}_${"one" | "other"}` ? Stem : K;
type Paths<T> = {
  [K in keyof T & string]: T[K] extends string ? Singular<K> : `${K}.${Paths<T[K]>}`;
}[keyof T & string];

/** Adds a file of texts in both languages, and returns a `t` for the keys under its `root`. */
export function addTexts<File, Root extends keyof File & string>(
  root: Root,
  english: File,
  french: NoInfer<File>,
) {
  i18next.addResourceBundle("en", "translation", english, true);
  i18next.addResourceBundle("fr", "translation", french, true);
  return (key: Paths<File[Root]>, values?: Parameters<typeof t>[1]) =>
    t(`${root}.${key}` as Key, values);
}

export type Texts = typeof en.companion;

export const say = addTexts("companion", en, fr);

export function whyRefused(problem: Problem): string {
  const key = `companion.refused.${problem.code}`;
  return i18next.exists(key) ? t(key as Key) : explain(problem);
}

export const signed = (number: number) => String(number).replace("-", "−");
