/** The four ways of holding something, each with the few numbers that a player steers. */

import type { Aim, DiscSet, View } from "../api/types";
import { clamp, edgeToCentre, type Spot, towards, within } from "./geometry";
import { handlingOf } from "./handling";

/** Facing a support, with the low edge `reach` from its centre. */
export interface Lean {
  kind: "lean";
  support: Spot;
  supportSize: number;
  onLeaner: boolean;
  bearing: number;
  reach: number;
  tilt: number;
}

/** Upright or flat, `ahead` of a leaner's centre along its `bearing`, to press it down. */
export interface Convert {
  kind: "convert";
  leaner: Spot;
  bearing: number;
  /** Whether the held disc is turned round, to show the leaner its own colour. */
  reversed: boolean;
  ahead: number;
  tilt: number;
  height: number;
  highest: number;
}

/** Flat: a captured tower, or a new base. */
export interface Place {
  kind: "place";
  spot: Spot;
}

/** Flat, to be let go over a piece. Both its `height` and the piece's `top` are above the mat. */
export interface Drop {
  kind: "drop";
  spot: Spot;
  top: number;
  height: number;
}

export type Grip = Lean | Convert | Place | Drop;

/** The lowest and the highest that a player may ask for, in mm above the mat. */
export function heightsOf(set: DiscSet, grip: Convert | Drop): [number, number] {
  if (grip.kind === "convert") return [Math.ceil(set.thickness / 2), grip.highest];
  return [Math.ceil(grip.top), Math.floor(grip.top + 4 * set.diameter)];
}

export function aimOf(set: DiscSet, grip: Grip): Aim {
  switch (grip.kind) {
    case "lean": {
      const spot = towards(grip.support, grip.bearing, grip.reach - edgeToCentre(set, grip.tilt));
      return { ...spot, height: 0, tilt: grip.tilt, heading: (grip.bearing + 180) % 360 };
    }
    case "convert": {
      const spot = towards(grip.leaner, grip.bearing, grip.ahead);
      const heading = (grip.bearing + (grip.reversed ? 180 : 0)) % 360;
      return { ...spot, height: grip.height, tilt: grip.tilt, heading };
    }
    case "place":
      return { ...grip.spot, height: 0, tilt: 0, heading: 0 };
    case "drop":
      return { ...grip.spot, height: grip.height, tilt: 0, heading: 0 };
  }
}

/** Keep a grip's numbers to what makes sense. Bad moves stay possible. */
export function bounded(view: View, grip: Grip): Grip {
  const [{ set }, { tilts }] = [view, handlingOf(view)];
  switch (grip.kind) {
    case "lean":
      return {
        ...grip,
        reach: clamp(grip.reach, set.diameter, 5 * set.diameter),
        tilt: clamp(grip.tilt, tilts.lowest, tilts.highest),
      };
    case "convert":
      return {
        ...grip,
        ahead: clamp(grip.ahead, -set.diameter, 2.5 * set.diameter),
        height: clamp(grip.height, ...heightsOf(set, grip)),
      };
    case "place":
      return { ...grip, spot: within(set.circle / 2, grip.spot) };
    case "drop":
      return { ...grip, height: clamp(grip.height, ...heightsOf(set, grip)) };
  }
}

const step = (from: number, to: number, most: number) => from + clamp(to - from, -most, most);

/**
 * One frame's progress towards what the player asks. The server moves the fingers in straight lines,
 * so a quick drag round a support would otherwise cut across it.
 */
export function eased(now: Grip, wanted: Grip): Grip {
  if (now.kind === "lean" && wanted.kind === "lean") {
    return {
      ...wanted,
      bearing: step(now.bearing, wanted.bearing, 5),
      reach: step(now.reach, wanted.reach, 2.5),
      tilt: step(now.tilt, wanted.tilt, 4),
    };
  }
  if (now.kind === "convert" && wanted.kind === "convert") {
    return {
      ...wanted,
      ahead: step(now.ahead, wanted.ahead, 2),
      height: step(now.height, wanted.height, 1.5),
    };
  }
  return wanted;
}
