import { type Signal, signal } from "@preact/signals";

/** Stands in for localStorage where that is forbidden or full, until the tab closes. */
const unsaved = new Map<string, unknown>();

export function load<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`polarity.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(`polarity.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** A signal that outlives a reload. Nothing is stored until it is changed. */
export function preference<T>(key: string, fallback: T): Signal<T> {
  const setting = signal(load(key, fallback));
  let latest = setting.peek();
  setting.subscribe((value) => {
    if (value !== latest) save(key, value);
    latest = value;
  });
  return setting;
}
