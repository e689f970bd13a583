import { expect, test } from "vitest";
import type { View } from "../../src/api/types";
import { usualTable } from "../../src/rules/tables";
import { keepRevealed, revealedOf } from "../../src/scores/revealed";

const game = (code: string, players = 3) => ({ ...usualTable(players), code }) as View;

test("each game keeps its own revealed bets", () => {
  keepRevealed("AAAA", 1);
  keepRevealed("BBBB", 3);
  keepRevealed("AAAA", 2);
  expect(["AAAA", "BBBB", "CCCC"].map((code) => revealedOf(game(code)))).toEqual([2, 3, 0]);
});

test("the base game has no bets to hide", () => {
  expect(revealedOf(game("AAAA", 4))).toBe(4);
});

test("a reveal that the first release began goes on", () => {
  localStorage.setItem("polarity.companion.reveal", '{"subject":"AAAA","value":2}');
  expect(revealedOf(game("AAAA"))).toBe(2);
  keepRevealed("AAAA", 3);
  expect(revealedOf(game("AAAA"))).toBe(3);
});
