/** What this browser remembers. Each value is checked as it is read, and alone. */

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { UPGRADES } from "./storage-upgrades";
import { STORAGE_PREFIX } from "./where";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** Stands in for localStorage where that is forbidden or full, until the tab closes. */
const unsaved = new Map<string, unknown>();

/** Whether something will be forgotten when the tab closes. */
export const isForgetful = signal(false);

function read(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(STORAGE_PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** What does not fit the schema is left where it is, since a newer page may have stored it. */
export function load<T>(key: string, schema: Schema<T>, fallback: NoInfer<T>): T {
  const checked = v.safeParse(schema, read(key));
  return checked.success ? checked.output : fallback;
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  isForgetful.value = unsaved.size > 0;
}

function storedKeys(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "")
      .filter((key) => key.startsWith(STORAGE_PREFIX))
      .map((key) => key.slice(STORAGE_PREFIX.length));
  } catch {
    return [];
  }
}

/** Every value, unchecked, by its key. */
export function everythingStored(): Record<string, unknown> {
  return Object.fromEntries([...storedKeys(), ...unsaved.keys()].map((key) => [key, read(key)]));
}

/** For each preference in use, what makes it read its value again. */
const rereads = new Map<string, () => void>();

/** Saves a value that a preference may be holding. */
export function replace(key: string, value: unknown): void {
  save(key, value);
  rereads.get(key)?.();
}

/** A signal that outlives a reload. Nothing is stored until it is changed. */
export function preference<T>(key: string, schema: Schema<T>, fallback: NoInfer<T>): Signal<T> {
  const setting = signal(load(key, schema, fallback));
  let latest = setting.peek();
  setting.subscribe((value) => {
    if (value !== latest) save(key, value);
    latest = value;
  });
  rereads.set(key, () => {
    latest = load(key, schema, fallback);
    setting.value = latest;
  });
  return setting;
}

/** A form whose every field has a fallback, so that one damaged field costs no other. */
export function storedForm<Fields extends v.ObjectEntries>(key: string, fields: Fields) {
  const schema = v.object(fields);
  return preference<v.InferOutput<typeof schema>>(key, schema, v.parse(schema, {}));
}

/** A list that loses only its damaged items. */
export function soundItems<T>(item: Schema<T>): Schema<T[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((items) => items.filter((each) => v.is(item, each)) as T[]),
  );
}

/** A list of a fixed length, with `blank` in the place of each damaged or missing item. */
export function slots<T>(length: number, item: Schema<T>, blank: (at: number) => T): Schema<T[]> {
  const filled = (items: unknown[]) =>
    Array.from({ length }, (_, at) => v.parse(v.fallback(item, blank(at)), items[at]));
  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(filled)), () => filled([]));
}

/** The version is the number of upgrades made. The first release stored none. */
const VERSION = v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

/** The values to change, so that what an older page stored is of today's version. */
export function upgradesOf(stored: (key: string) => unknown): Record<string, unknown> {
  const version = v.parse(VERSION, stored("version"));
  const changed: Record<string, unknown> = {};
  for (const changes of UPGRADES.slice(version)) {
    for (const [key, schema] of Object.entries(changes)) {
      const upgraded = v.safeParse(schema, changed[key] ?? stored(key));
      if (upgraded.success) changed[key] = upgraded.output;
    }
  }
  return version < UPGRADES.length ? { ...changed, version: UPGRADES.length } : {};
}

for (const [key, value] of Object.entries(upgradesOf(read))) save(key, value);
