/** The three ways of holding something, each with the few numbers that a player steers. */

import type { Aim, DiscSet } from "../api/types";
import { clamp, edgeToCentre, type Spot, towards, within } from "./geometry";

/** Facing a support, with the low edge `reach` from its centre. */
export interface Lean {
  kind: "lean";
  support: Spot;
  supportSize: number;
  bearing: number;
  reach: number;
  tilt: number;
}

/** Almost upright, `ahead` of a leaner's centre along its `bearing`, to press it flat. */
export interface Convert {
  kind: "convert";
  leaner: Spot;
  bearing: number;
  /** Whether the held disc is turned round, to show the leaner its own colour. */
  reversed: boolean;
  ahead: number;
  height: number;
  highest: number;
}

/** Flat: a captured tower, or a new base. */
export interface Place {
  kind: "place";
  spot: Spot;
}

export type Grip = Lean | Convert | Place;

export const TILTS = { lowest: 20, usual: 35, highest: 60 };
export const LOWEST_PRESS = 3; // mm
const UPRIGHT = 82;

export function aimOf(set: DiscSet, grip: Grip): Aim {
  switch (grip.kind) {
    case "lean": {
      const spot = towards(grip.support, grip.bearing, grip.reach - edgeToCentre(set, grip.tilt));
      return { ...spot, height: 0, tilt: grip.tilt, heading: (grip.bearing + 180) % 360 };
    }
    case "convert": {
      const spot = towards(grip.leaner, grip.bearing, grip.ahead);
      const heading = (grip.bearing + (grip.reversed ? 180 : 0)) % 360;
      return { ...spot, height: grip.height, tilt: UPRIGHT, heading };
    }
    case "place":
      return { ...grip.spot, height: 0, tilt: 0, heading: 0 };
  }
}

/** Keep a grip's numbers to what makes sense. Bad moves stay possible. */
export function bounded(set: DiscSet, grip: Grip): Grip {
  switch (grip.kind) {
    case "lean":
      return {
        ...grip,
        reach: clamp(grip.reach, set.diameter, 5 * set.diameter),
        tilt: clamp(grip.tilt, TILTS.lowest, TILTS.highest),
      };
    case "convert":
      return {
        ...grip,
        ahead: clamp(grip.ahead, -set.diameter, 1.5 * set.diameter),
        height: clamp(grip.height, LOWEST_PRESS, grip.highest),
      };
    case "place":
      return { ...grip, spot: within(set.circle / 2, grip.spot) };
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
