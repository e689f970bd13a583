/** On the mat: millimetres from its centre, and degrees anticlockwise from +x. */

import type { Aim, Colour, DiscSet, Stack } from "../api/types";

export interface Spot {
  x: number;
  y: number;
}

export const CENTRE: Readonly<Spot> = { x: 0, y: 0 };

export const radians = (angle: number) => (angle * Math.PI) / 180;
export const degrees = (angle: number) => (angle * 180) / Math.PI;
export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

/** The shortest turn from one bearing to another, from -180 to 180. */
export const turnBetween = (from: number, to: number) => ((((to - from) % 360) + 540) % 360) - 180;

export const spotOf = (stack: Stack): Spot => ({ x: stack.centre[0], y: stack.centre[1] });
export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);
export const bearingTo = (from: Spot, to: Spot) =>
  degrees(Math.atan2(to.y - from.y, to.x - from.x));

export function towards(from: Spot, bearing: number, length: number): Spot {
  const angle = radians(bearing);
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

export function within(radius: number, spot: Spot): Spot {
  const share = Math.min(1, radius / (Math.hypot(spot.x, spot.y) || 1));
  return { x: spot.x * share, y: spot.y * share };
}

/** Where a stack's raised edge points. */
export function headingOf({ axis }: Stack): number {
  const sign = axis[2] >= 0 ? -1 : 1;
  return degrees(Math.atan2(sign * axis[1], sign * axis[0]));
}

/** Along the mat, from the edge a tilted disc stands on to below its centre. */
export function edgeToCentre(set: DiscSet, tilt: number): number {
  return (set.diameter * Math.cos(radians(tilt)) - set.thickness * Math.sin(radians(tilt))) / 2;
}

/** The height of a stack's highest point. */
export function topOf(set: DiscSet, { centre, axis, discs }: Stack): number {
  const [sin, cos] = [Math.hypot(axis[0], axis[1]), Math.abs(axis[2])];
  return centre[2] + (set.diameter * sin + discs.length * set.thickness * cos) / 2;
}

/** The pose that `count` discs would have if they were exactly where they are aimed. */
export function stackAt(set: DiscSet, aim: Aim, count: number, colour: Colour): Stack {
  const sign = colour === "white" ? 1 : -1;
  const [sin, cos] = [Math.sin(radians(aim.tilt)), Math.cos(radians(aim.tilt))];
  const depth = (set.diameter * sin + count * set.thickness * cos) / 2;
  const lean = towards(CENTRE, aim.heading, -sign * sin);
  return {
    // Numbered from 1, as 0 is the red disc.
    discs: Array.from({ length: count }, (_, level) => level + 1),
    centre: [aim.x, aim.y, aim.height + depth],
    axis: [lean.x, lean.y, sign * cos],
  };
}
