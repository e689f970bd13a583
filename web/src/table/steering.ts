import type { Side } from "../fingers/fingers";
import { type Spot, towards } from "../fingers/geometry";
import type { Grip } from "../fingers/grip";
import type { Pixel } from "./camera";

// For each pixel dragged: far finer than the picture, as a lean is a matter of millimetres.
const REACH = 0.11; // mm
const AROUND = 0.14; // degrees
const PRESS = 0.16; // mm
const AHEAD = 0.05; // mm
const SLIDE = 0.5; // mm

/** The grip after a drag, which moves the disc the same way on the screen. */
export function dragged(grip: Grip, by: Pixel, side: Side, azimuth: number): Grip {
  switch (grip.kind) {
    case "lean":
      return {
        ...grip,
        reach: grip.reach - side * REACH * by.x,
        bearing: grip.bearing + side * AROUND * by.y,
      };
    case "convert":
      return {
        ...grip,
        ahead: grip.ahead - side * AHEAD * by.x,
        height: grip.height - PRESS * by.y,
      };
    case "place":
      return { ...grip, spot: slid(grip.spot, by, azimuth) };
    case "drop":
      return { ...grip, height: grip.height - PRESS * by.y };
  }
}

export function slid(spot: Spot, by: Pixel, azimuth: number): Spot {
  return towards(towards(spot, azimuth + 90, SLIDE * by.x), azimuth, SLIDE * by.y);
}

export function wheeled(grip: Grip, notches: number): Grip {
  if (grip.kind === "lean") return { ...grip, tilt: grip.tilt - 2 * notches };
  return "height" in grip ? { ...grip, height: grip.height - 2 * notches } : grip;
}
