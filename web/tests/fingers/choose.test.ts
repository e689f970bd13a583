import { expect, test } from "vitest";
import type { Piece, Stack, Turn, View } from "../../src/api/types";
import { leanFrom, leanNear } from "../../src/fingers/choose";
import { isCrowded } from "../../src/fingers/crowding";
import { bounded } from "../../src/fingers/grip";
import { otherMovesFor } from "../../src/fingers/other-moves";
import { SET } from "../support/discs";

const stackOf = (x: number, y: number, discs: number[]): Stack => ({
  discs,
  centre: [x, y, 2.5 * discs.length],
  axis: [0, 0, 1],
});
const [BASE, TOWER, TOO_TALL] = [
  stackOf(0, 0, [1]),
  stackOf(80, 45, [2, 3]),
  stackOf(-150, 0, [4, 5, 6]),
];
const pieceOf = (kind: Piece["kind"], stack: Stack) => ({ kind, colour: "white", stacks: [stack] });

const VIEW = {
  set: SET,
  version: 7,
  by_feel: false,
  board: [pieceOf("base", BASE), pieceOf("tower", TOWER), pieceOf("tower", TOO_TALL)],
  handling: {
    tilts: { lowest: 12, highest: 71 },
    supports: [
      { size: 1, reach: 66, tilt: 21 },
      { size: 2, reach: 77, tilt: 44 },
    ],
  },
} as unknown as View;
const BY_FEEL = { ...VIEW, by_feel: true };

test("reach, tilt and the range of tilts come from the view", () => {
  expect(leanFrom(VIEW, BASE, 0)).toMatchObject({ reach: 66, tilt: 21 });
  const onTower = leanFrom(VIEW, TOWER, 0);
  expect(onTower).toMatchObject({ reach: 77, tilt: 44 });
  expect(bounded(VIEW, { ...onTower, tilt: 90 })).toMatchObject({ tilt: 71 });
  expect(leanFrom(VIEW, TOO_TALL, 0).reach).toBeGreaterThan(77);
});

test("a tap is turned towards the open side, but not by feel, where nothing warns either", () => {
  const tap = { x: 50, y: 0 };
  expect(leanNear(VIEW, [BASE], tap)?.bearing).toBeLessThan(0);
  expect(leanNear(BY_FEEL, [BASE], tap)?.bearing).toBe(0);
  const cramped = leanFrom(VIEW, BASE, 30);
  expect([isCrowded(VIEW, cramped), isCrowded(BY_FEEL, cramped)]).toEqual([true, false]);
});

test("by feel, no two tries start alike, and none starts nearer", () => {
  const starts = [1, 2, 3, 4].map((version) => leanFrom({ ...BY_FEEL, version }, BASE, 0).reach);
  expect(new Set(starts).size).toBe(4);
  expect(Math.min(...starts)).toBeGreaterThanOrEqual(66);
});

test("only the other moves that the turn allows are offered", () => {
  const view = { ...VIEW, board: [...VIEW.board, pieceOf("leaner", stackOf(0, 40, [7]))] } as View;
  const offered = (duty: string, colour: string) => otherMovesFor(view, { duty, colour } as Turn);
  expect(offered("lean", "white")).toEqual(["drop", "press_flat", "lean_on_leaner"]);
  expect(offered("lean", "black")).toEqual(["drop"]);
  expect(offered("set_down", "white")).toEqual(["drop"]);
  expect(offered("lift", "white")).toEqual([]);
});
