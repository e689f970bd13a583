/** Brings back what the page itself keeps, from a backup: seats' tokens, progress and settings. */

import * as v from "valibot";
import { heldRooms, roomsIn } from "../room/tokens";
import { everythingStored, replace, upgradesOf } from "../storage";

const STORED = v.fallback(
  v.pipe(
    v.custom<unknown>((page) => !Array.isArray(page)),
    v.record(v.string(), v.unknown()),
  ),
  {},
);
const NAMED = v.union([v.object({ code: v.string() }), v.object({ subject: v.string() })]);

/** Two items about one game are the same item. */
function identity(item: unknown): string {
  const named = v.safeParse(NAMED, item);
  return JSON.stringify(named.success ? named.output : item);
}

/** What is here wins. A list also gains the items that it lacks. */
function merged(here: unknown, brought: unknown): unknown {
  if (!Array.isArray(here) || !Array.isArray(brought)) return here ?? brought;
  const known = new Set(here.map(identity));
  return [...here, ...brought.filter((item) => !known.has(identity(item)))];
}

/** `copies` gives the new code of each game of the file that was kept beside another. */
export function restorePage(page: unknown, copies: Record<string, string>): void {
  const stored = v.parse(STORED, page);
  const upgraded = { ...stored, ...upgradesOf((key) => stored[key]) };
  // The language stays the one that is being read.
  const { version: _version, language: _language, rooms, ...others } = upgraded;
  const here = everythingStored();
  for (const [key, value] of Object.entries(others)) replace(key, merged(here[key], value));

  const byCode = new Map(heldRooms().map((room) => [room.code, room]));
  for (const room of roomsIn(rooms)) {
    const code = copies[room.code] ?? room.code;
    const held = byCode.get(code);
    const tokens = [...new Set([...(held?.tokens ?? []), ...room.tokens])];
    byCode.set(code, { code, tokens, date: held?.date ?? room.date });
  }
  replace(
    "rooms",
    [...byCode.values()].sort((a, b) => (b.date ?? 0) - (a.date ?? 0)),
  );
}
