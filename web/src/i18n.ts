import i18next from "i18next";
import type { Problem } from "./api/types";
import { en } from "./locales/en";
import { fr } from "./locales/fr";
import { preference } from "./storage";

export type Language = "en" | "fr";

type Singular<K> = K extends `${infer Stem}_${"one" | "other"}` ? Stem : K;
type Paths<T> = {
  [K in keyof T & string]: T[K] extends string ? Singular<K> : `${K}.${Paths<T[K]>}`;
}[keyof T & string];
export type Key = Paths<typeof en>;

const spoken = navigator.languages.find((tag) => /^(en|fr)\b/.test(tag));
export const language = preference<Language>("language", spoken?.startsWith("fr") ? "fr" : "en");

i18next.init({
  resources: { en: { translation: en }, fr: { translation: fr satisfies typeof en } },
  fallbackLng: "en",
  initAsync: false,
  // Preact only ever writes these strings as text.
  interpolation: { escapeValue: false },
});

language.subscribe((value) => {
  document.documentElement.lang = value;
});

/** Reads the `language` signal, so a component that calls it follows the switch. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  // Text is put in afterwards, as i18next would take a name such as "{{count}}" for its own syntax.
  const texts = Object.keys(values).filter((name) => typeof values[name] === "string");
  const kept = Object.fromEntries(texts.map((name) => [name, `<${name}>`]));
  const sentence = i18next.t(key, { ...values, ...kept, lng: language.value });
  return sentence.replace(/<(\w+)>/g, (whole, name) => String(values[name] ?? whole));
}

/** Adds a screen's own texts, and returns a `t` for the keys under their `root`. */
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

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

/** The server's own words are the last resort, for a code newer than this page. */
export function explain(problem: Problem): string {
  const key = `errors.${problem.code}`;
  return i18next.exists(key) ? t(key as Key) : problem.message;
}
