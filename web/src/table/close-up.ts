import type { DiscSet, Stack } from "../api/types";
import type { Side } from "../fingers/fingers";
import { distance, spotOf, stackAt, towards, turnBetween } from "../fingers/geometry";
import { aimOf, type Grip } from "../fingers/grip";
import type { Shot } from "./camera";

/** In diameters. The shot keeps still for a lean that is nearer, and widens for one farther out. */
const STILL_WITHIN = 2.6;

/** Of the two side views, the one that the camera has to swing least to reach. */
export function nearerSide(grip: Grip, azimuth: number): Side {
  return "bearing" in grip && turnBetween(grip.bearing, azimuth) < 0 ? -1 : 1;
}

/** From the side, where the gap reads best, but turned enough to see the disc's face. */
export function closeUpOf(set: DiscSet, grip: Grip, side: Side, azimuth: number): Shot | null {
  const size = set.diameter;
  const upTo = (height: number) => ({
    z: 0.5 * height + 0.3 * size,
    elevation: 22,
    halfWidth: 2.4 * size,
    halfHeight: 0.5 * height + 1.4 * size,
  });
  switch (grip.kind) {
    case "lean": {
      const span = Math.max(grip.reach, STILL_WITHIN * size);
      return {
        ...towards(grip.support, grip.bearing, 0.5 * span - 0.4 * size),
        z: 0.3 * size,
        azimuth: grip.bearing + side * 76,
        elevation: 27,
        halfWidth: 0.5 * span + 1.1 * size,
        halfHeight: 1.9 * size,
      };
    }
    case "convert":
      return {
        ...towards(grip.leaner, grip.bearing, 0.5 * size),
        ...upTo(grip.highest),
        azimuth: grip.bearing + side * 108,
      };
    case "drop":
      return { ...grip.spot, ...upTo(Math.max(grip.height, grip.top + 2 * size)), azimuth };
    case "place":
      return null;
  }
}

/** What must stay in sight: the held disc or, below one that will be dropped, its target. */
export function subjectOf(set: DiscSet, grip: Grip): Stack["centre"] {
  if (grip.kind === "drop") return [grip.spot.x, grip.spot.y, grip.top];
  return stackAt(set, aimOf(set, grip), 1, "white").centre;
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
