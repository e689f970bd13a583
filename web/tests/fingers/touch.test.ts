import { expect, test } from "vitest";
import { edgeToCentre } from "../../src/fingers/geometry";
import { giveOf, pushedBack } from "../../src/fingers/touch";
import { SET } from "../support/discs";

const AIM = { x: 40, y: 0, height: 0, tilt: 30, heading: 180 };

test("a disc is drawn hanging, true once it floats, then pushed up, and its edge stays put", () => {
  const drawn = [0.2, 1, 1.5].map((cushion) => pushedBack(SET, AIM, cushion));
  expect(drawn.map(({ tilt }) => Math.sign(tilt - AIM.tilt))).toEqual([-1, 0, 1]);
  for (const { x, tilt } of drawn) {
    expect(x + edgeToCentre(SET, tilt)).toBeCloseTo(AIM.x + edgeToCentre(SET, AIM.tilt));
  }
});

test("a drag grows stiffer with the cushion, but never stops", () => {
  expect(giveOf(0)).toBe(1);
  expect(giveOf(1)).toBeLessThan(giveOf(0.5));
  expect(giveOf(50)).toBeGreaterThan(0.1);
});
