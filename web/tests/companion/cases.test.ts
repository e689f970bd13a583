import { expect, test } from "vitest";
import type { View } from "../../src/api/types";
import { casesFor } from "../../src/companion/reference/cases";
import { BASE_GAME } from "../../src/rules/tables";

test("the later timing of a loss for want of a base is marked as a departure", () => {
  const lines = casesFor(BASE_GAME as View).flatMap(([, lines]) => lines);
  expect(lines.filter(([mark]) => mark === "departure")).toEqual([["departure", "no_base_when"]]);
});
