import { expect, test } from "vitest";
import type { View } from "../../src/api/types";
import { usualTable } from "../../src/rules/tables";
import { whyOver } from "../../src/scores/ending";

const NAMES = ["Ada", "Ben", "Cy", "Di", "Ed"];
type Exits = Record<number, View["players"][number]["exit"]>;

function ended(seats: number, ending: View["ending"], exits: Exits): View {
  const players = NAMES.slice(0, seats).map((name, seat) => ({
    name,
    eliminated: seat in exits,
    exit: exits[seat] ?? null,
  }));
  return { ...usualTable(seats), ending, players } as unknown as View;
}

test("a duel lost on the red disc says so", () => {
  expect(whyOver(ended(2, "last_player", { 0: { seat: 0, cause: "red" } }))).toBe(
    "Ada is out for disturbing the red disc. No rival is left in the game.",
  );
});

test("each player who is out has their own reason", () => {
  const exits: Exits = { 1: { seat: 1, cause: "resigned" }, 3: null, 4: { seat: 4, cause: "red" } };
  expect(whyOver(ended(5, "empty_hand", exits))).toBe(
    "Ben resigned. Marked as out at the final count: Di. " +
      "Ed is out for disturbing the red disc. A hand is empty.",
  );
});

test("a team is put out once, by the one who did it", () => {
  const exit = { seat: 3, cause: "resigned" } as const;
  expect(whyOver(ended(4, "last_player", { 1: exit, 3: exit }))).toBe(
    "Di resigned for the whole team. No rival is left in the game.",
  );
});

test("a count made early says so", () => {
  expect(whyOver(ended(3, null, {}))).toBe("Play was stopped before any hand was empty.");
});
