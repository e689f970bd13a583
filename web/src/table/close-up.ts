import type { DiscSet, Stack } from "../api/types";
import { distance, spotOf, towards, turnBetween } from "../fingers/geometry";
import type { Convert, Lean } from "../fingers/grip";
import type { Shot } from "./camera";

/** 1 when the grip's bearing points to the left of the screen, -1 when to the right. */
export type Side = 1 | -1;

/** Of the two side views, the one that the camera has to swing least to reach. */
export function nearerSide(grip: Lean | Convert, azimuth: number): Side {
  return turnBetween(grip.bearing, azimuth) >= 0 ? 1 : -1;
}

/** From the side, where the gap reads best, but turned enough to see the disc's face. */
export function closeUpOf(set: DiscSet, grip: Lean | Convert, side: Side): Shot {
  const size = set.diameter;
  if (grip.kind === "lean") {
    return {
      ...towards(grip.support, grip.bearing, 0.9 * size),
      z: 0.3 * size,
      azimuth: grip.bearing + side * 76,
      elevation: 27,
      halfWidth: 2.4 * size,
      halfHeight: 1.9 * size,
    };
  }
  return {
    ...towards(grip.leaner, grip.bearing, 0.5 * size),
    z: 0.5 * grip.highest + 0.3 * size,
    azimuth: grip.bearing + side * 108,
    elevation: 22,
    halfWidth: 2.4 * size,
    halfHeight: 0.5 * grip.highest + 1.4 * size,
  };
}

/** Takes in all of `stacks`, without turning. */
export function shotOfAll(set: DiscSet, stacks: Stack[], azimuth: number): Shot {
  const middle = (axis: 0 | 1) => {
    const values = stacks.map(({ centre }) => centre[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const centre = { x: middle(0), y: middle(1) };
  const spread = Math.max(...stacks.map((stack) => distance(centre, spotOf(stack))));
  const halfWidth = spread + 2 * set.diameter;
  // From 30° up, depth looks half as long.
  const halfHeight = 0.5 * spread + 1.6 * set.diameter;
  return { ...centre, z: 0.5 * set.diameter, azimuth, elevation: 30, halfWidth, halfHeight };
}
