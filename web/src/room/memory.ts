/** What this browser was told at each of its latest tables, so that a reload loses none of it. */

import * as v from "valibot";
import { load, save, soundItems } from "../storage";

const MOST_TABLES = 30;

const MEMORY = v.object({
  code: v.string(),
  /** The names in this browser's seats, when it last looked. */
  seated: v.array(v.string()),
  /** Those whose seats were freed since. */
  freed: v.array(v.string()),
  /** The keys of the notices that were dismissed. */
  read: v.array(v.string()),
  /** A seat that this browser has asked for, and the token that may come to hold it. */
  asked: v.nullable(v.object({ seat: v.number(), number: v.number(), token: v.string() })),
});
export type TableMemory = v.InferOutput<typeof MEMORY>;

const memories = () => load("tables", soundItems(MEMORY), []);

export function recall(code: string): TableMemory {
  const blank = { code, seated: [], freed: [], read: [], asked: null };
  return memories().find((memory) => memory.code === code) ?? blank;
}

export function remember(code: string, change: Partial<TableMemory>): TableMemory {
  const memory = { ...recall(code), ...change };
  const others = memories().filter((other) => other.code !== code);
  save("tables", [memory, ...others].slice(0, MOST_TABLES));
  return memory;
}
