import { expect, test, vi } from "vitest";

async function opened(days?: unknown) {
  if (days) localStorage.setItem("polarity.puzzle_days", JSON.stringify(days));
  vi.resetModules();
  return import("../../src/screens/puzzles/progress");
}

const solvedOn = (day: number) => ({ day, failures: 0, clued: false, solved: true });

test("a day runs from midnight to midnight on the wall", async () => {
  const { dayOf, dateOf } = await opened();
  const day = dayOf(new Date(2027, 2, 28, 0, 0));
  expect(dayOf(new Date(2027, 2, 28, 23, 59))).toBe(day);
  expect(dayOf(new Date(2027, 2, 29, 0, 0))).toBe(day + 1);
  expect(dateOf(day, "en")).toBe("Mar 28, 2027");
});

test("a streak lasts until a whole day is missed", async () => {
  const { streakOn } = await opened([7, 9, 10, 11].map(solvedOn));
  expect([11, 12, 13].map(streakOn)).toEqual([3, 3, 0]);
});

test("failures outlive a reload, and stop counting once the puzzle is solved", async () => {
  (await opened()).noteDaily(5, "failed");
  const { noteDaily, dailyOn, streakOn } = await opened();
  expect(streakOn(5)).toBe(0);
  for (const event of ["failed", "passed", "failed", "clued"] as const) noteDaily(5, event);
  expect(dailyOn(5)).toEqual({ ...solvedOn(5), failures: 2 });
});

test("a damaged day costs no other, and a backup's solved day counts", async () => {
  const days = [{ day: "x" }, { ...solvedOn(5), solved: false }, solvedOn(5), solvedOn(4)];
  const { dailyOn, streakOn } = await opened(days);
  expect([dailyOn(5).solved, streakOn(5)]).toEqual([true, 2]);
});
