/** What this browser has solved. Both values are lists, so that a backup adds to them. */

import * as v from "valibot";
import { preference, soundItems } from "../../storage";

const A_DAY = 86_400_000; // ms

const DAILY = v.object({
  day: v.pipe(v.number(), v.integer()),
  failures: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e6)),
  clued: v.boolean(),
  solved: v.boolean(),
});
export type Daily = v.InferOutput<typeof DAILY>;

export const solvedPuzzles = preference("puzzles", soundItems(v.string()), []);
const days = preference("puzzle_days", soundItems(DAILY), []);

/** The date on the wall, in days since 1 January 1970. A change of the clocks does not move it. */
export const dayOf = (now: Date) =>
  Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / A_DAY;

export const dateOf = (day: number, language: string) =>
  new Date(day * A_DAY).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });

/** A backup may have brought a second account of a day. The one that is solved counts. */
export function dailyOn(day: number): Daily {
  const accounts = days.value.filter((each) => each.day === day);
  const blank = { day, failures: 0, clued: false, solved: false };
  return accounts.find(({ solved }) => solved) ?? accounts[0] ?? blank;
}

/** Once a day's puzzle is solved, playing it again changes nothing. */
export function noteDaily(day: number, event: "failed" | "passed" | "clued"): void {
  const before = dailyOn(day);
  if (before.solved) return;
  const after = {
    day,
    failures: before.failures + Number(event === "failed"),
    clued: before.clued || event === "clued",
    solved: event === "passed",
  };
  days.value = [...days.peek().filter((each) => each.day !== day), after];
}

export function noteSolved(id: string): void {
  if (!solvedPuzzles.peek().includes(id)) solvedPuzzles.value = [...solvedPuzzles.peek(), id];
}

/** Days solved in a row. A streak that reached yesterday lasts until today is over. */
export function streakOn(today: number): number {
  const solved = new Set(days.value.filter((each) => each.solved).map(({ day }) => day));
  const last = solved.has(today) ? today : today - 1;
  let streak = 0;
  while (solved.has(last - streak)) streak++;
  return streak;
}
