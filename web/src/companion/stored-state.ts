import { useState } from "preact/hooks";
import * as v from "valibot";
import { load, type Schema, save } from "../storage";

/** State that outlives a reload, for as long as `subject` stays the same. One is kept per name. */
export function useStoredState<T>(
  name: string,
  schema: Schema<T>,
  subject: string,
  fallback: NoInfer<T>,
): [T, (value: T) => void] {
  const key = `companion.${name}`;
  const stored = v.nullable(v.object({ subject: v.string(), value: v.unknown() }));
  const [kept, setKept] = useState(() => load(key, stored, null));
  function keep(value: T) {
    save(key, { subject, value });
    setKept({ subject, value });
  }
  const checked = kept?.subject === subject ? v.safeParse(schema, kept.value) : null;
  return [checked?.success ? checked.output : fallback, keep];
}
