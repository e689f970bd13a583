import { useState } from "preact/hooks";
import { load, save } from "../storage";

/** State that outlives a reload, for as long as `subject` stays the same. One is kept per name. */
export function useKept<T>(name: string, subject: string, fallback: T): [T, (value: T) => void] {
  const key = `companion.${name}`;
  const [kept, setKept] = useState(() => load<{ subject: string; value: T } | null>(key, null));
  function keep(value: T) {
    save(key, { subject, value });
    setKept({ subject, value });
  }
  return [kept?.subject === subject ? kept.value : fallback, keep];
}
