import { expect, test } from "vitest";
import { Approach } from "../../src/fingers/approach";
import type { Convert, Lean } from "../../src/fingers/grip";
import { feelAt, SET } from "../support/discs";

const LEAN: Lean = {
  kind: "lean",
  support: { x: 0, y: 0 },
  supportSize: 1,
  onLeaner: false,
  bearing: 0,
  reach: 60,
  tilt: 35,
};

/** The aims of some frames, in each of which the server's fingers are just where they were asked. */
function follow(approach: Approach, wanted: Lean, frames: number) {
  return Array.from({ length: frames }, () => {
    approach.advance(wanted, feelAt(approach.aim.height));
    return approach.aim;
  });
}

test("it comes straight down from a diameter up, and is steered only then", () => {
  const approach = new Approach(SET, LEAN);
  const first = approach.aim;
  const aims = follow(approach, { ...LEAN, reach: 40 }, 20);
  expect(first.height).toBe(SET.diameter);
  const above = aims.filter(({ height }) => height > 0);
  expect(above.map(({ height }) => height)).toEqual([26, 22, 18, 14, 10, 6, 2]);
  expect(new Set(above.map(({ x }) => x))).toEqual(new Set([first.x]));
  expect(approach.aim.x).toBeCloseTo(first.x - 20);
});

test("a sudden drag to the far side goes round the support, not across it", () => {
  const approach = new Approach(SET, LEAN);
  const radius = approach.aim.x;
  const aims = follow(approach, { ...LEAN, bearing: 180 }, 60);
  for (const { x, y } of aims) expect(Math.hypot(x, y)).toBeCloseTo(radius);
  expect(aims.filter(({ y }) => y > radius / 2).length).toBeGreaterThan(10);
  expect(approach.aim.x).toBeCloseTo(-radius);
});

test("it is settled only after it has come down and stopped", () => {
  const approach = new Approach(SET, LEAN);
  follow(approach, LEAN, 9);
  expect(approach.settled).toBe(false);
  follow(approach, LEAN, 3);
  expect(approach.settled).toBe(true);
  expect(approach.coast({ ...LEAN, tilt: 50 })).toBe(true);
  expect(approach.settled).toBe(false);
});

test("it waits for fingers that are still high up, but not for ever", () => {
  const approach = new Approach(SET, LEAN);
  for (let frame = 0; frame < 20; frame++) approach.advance(LEAN, feelAt(100));
  expect(approach.aim.height).toBe(SET.diameter);
  expect(approach.coast({ ...LEAN, reach: 40 })).toBe(false);
  for (let frame = 0; frame < 50; frame++) approach.advance(LEAN, feelAt(100));
  expect(approach.settled).toBe(true);
});

test("a conversion starts at the height that was asked", () => {
  const grip: Convert = {
    kind: "convert",
    leaner: { x: 0, y: 0 },
    bearing: 0,
    reversed: false,
    ahead: 5,
    tilt: 82,
    height: 40,
    highest: 50,
  };
  expect(new Approach(SET, grip).aim.height).toBe(40);
});
