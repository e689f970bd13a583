import i18next from "i18next";
import * as v from "valibot";
import facts from "./api/facts.json";
import type { Problem } from "./api/types";
import { joinInFrench } from "./elision";
import { preference } from "./storage";

/** English says which keys there are. A test holds every other language to them. */
type Common = typeof import("./locales/en/common.json") &
  typeof import("./locales/en/errors.json") &
  typeof import("./locales/en/events.json") &
  typeof import("./locales/en/home.json") &
  typeof import("./locales/en/lobby.json") &
  typeof import("./locales/en/opening.json") &
  typeof import("./locales/en/play.json") &
  typeof import("./locales/en/rules.json") &
  typeof import("./locales/en/score.json") &
  typeof import("./locales/en/setup.json");

type Singular<K> = K extends `${infer Stem}_${"one" | "other"}` ? Stem : K;
type Paths<T> = {
  [K in keyof T & string]: T[K] extends string ? Singular<K> : `${K}.${Paths<T[K]>}`;
}[keyof T & string];
export type Key = Paths<Common>;

// The build joins these into one file for each language, which is fetched only if it is spoken.
// The other files come with the screens that use them.
const FILES = import.meta.glob(
  "./locales/*/{companion,errors,events,home,lobby,opening,play,rules,score,setup}.json",
  { import: "default" },
);
/** These few are always at hand: every language's own name, and that a fetch has failed. */
const ALWAYS = import.meta.glob("./locales/*/common.json", { eager: true, import: "default" });

const languageOf = (path: string) => path.split("/").at(-2) ?? "";

/** A language is a folder of `locales/`, named by its tag. */
export const LANGUAGES = Object.keys(ALWAYS).map(languageOf);

const spoken = navigator.languages
  .flatMap((tag) => [tag, tag.replace(/-.*/, "")])
  .find((tag) => LANGUAGES.includes(tag));
export const language = preference("language", v.picklist(LANGUAGES), spoken ?? "en");

i18next.init({
  resources: {},
  fallbackLng: "en",
  initAsync: false,
  // Preact only ever writes these strings as text.
  interpolation: { escapeValue: false },
});

function addFile(path: string, texts: unknown): void {
  i18next.addResourceBundle(languageOf(path), "translation", texts, true);
}

for (const [path, texts] of Object.entries(ALWAYS)) addFile(path, texts);

export async function fetchTexts(lng: string): Promise<void> {
  const files = Object.entries(FILES).filter(([path]) => languageOf(path) === lng);
  await Promise.all(files.map(async ([path, fetchFile]) => addFile(path, await fetchFile())));
}

/** What a language calls itself. */
export const ownName = (lng: string) => i18next.t("common.language", { lng });

/** For keys that come from the server, which may be newer than the texts. */
export const hasText = (key: string): key is Key => i18next.exists(key, { lng: language.value });

/** The names of a group of texts, in the order of their file. */
export const keysUnder = (group: string): string[] =>
  Object.keys(i18next.getResource(language.value, "translation", group));

language.subscribe((value) => {
  document.documentElement.lang = value;
});

/** Reads the `language` signal, so a component that calls it follows the switch. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  // Text is put in afterwards, as i18next would take a name such as "{{count}}" for its own syntax.
  const texts = Object.keys(values).filter((name) => typeof values[name] === "string");
  const kept = Object.fromEntries(texts.map((name) => [name, `<${name}>`]));
  const sentence = i18next.t(key, { ...values, ...kept, lng: language.value });
  return sentence.replace(/([^<]*)<(\w+)>/g, (whole, before, name) => {
    if (!(name in values)) return whole;
    const value = String(values[name]);
    return language.value === "fr" ? joinInFrench(before, value) : before + value;
  });
}

/** A `t` for the keys under the `root` of a screen's own file. */
export function textsUnder<English>(root: keyof English & string) {
  return (key: Paths<English[keyof English]>, values?: Parameters<typeof t>[1]) =>
    t(`${root}.${key}` as Key, values);
}

/** The same for a screen that brings its file in every language, as `import.meta.glob` finds it. */
export function addTexts<English>(root: keyof English & string, files: Record<string, unknown>) {
  for (const [path, texts] of Object.entries(files)) addFile(path, texts);
  return textsUnder<English>(root);
}

export const percent = (share: number) =>
  share.toLocaleString(language.value, { style: "percent" });

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

export function eitherOf(items: string[]): string {
  return new Intl.ListFormat(language.value, { type: "disjunction" }).format(items);
}

/** The server's own words are the last resort, for a code newer than this page. */
export function explain(problem: Problem): string {
  // The site has its own words for some, as it has no server to speak of.
  const key = [`site.errors.${problem.code}`, `errors.${problem.code}`].find(hasText);
  return key ? t(key, { longest_name: facts.longest_name }) : problem.message;
}
