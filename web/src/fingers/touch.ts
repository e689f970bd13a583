/**
 * Playing by feel: the magnets' push on the held disc, in the forms that a screen can give.
 * Each grows smoothly with the cushion, and none marks the place to let go.
 */

import type { Aim, DiscSet } from "../api/types";
import { clamp, edgeToCentre, towards } from "./geometry";

const STRONGEST = 2; // of the cushion, which is 1 when it bears the disc's whole weight
const SOFTNESS = 9; // degrees by which the disc's whole weight bends the fingers
const FAINTEST_PULSE = 0.35;
const PULSE = { every: 140, length: 22 }; // ms; the length is that of a cushion of 1

const felt = (cushion: number) => clamp(cushion, 0, STRONGEST);

/** The share of a drag that the disc follows: it grows stiffer as it is pushed back. */
export const giveOf = (cushion: number) => 1 / (1 + felt(cushion) ** 2);

/** As it is drawn: hanging from the fingers, then rising against them about its low edge. */
export function pushedBack(set: DiscSet, aim: Aim, cushion: number): Aim {
  const tilt = Math.max(0, aim.tilt + SOFTNESS * (felt(cushion) - 1));
  const shift = edgeToCentre(set, tilt) - edgeToCentre(set, aim.tilt);
  return { ...aim, ...towards(aim, aim.heading, shift), tilt };
}

/** Short pulses that lengthen with the cushion, on a device that can vibrate. */
export class Vibration {
  private lastPulse = Number.NEGATIVE_INFINITY;

  follow(cushion: number, now: number): void {
    if (cushion < FAINTEST_PULSE || now - this.lastPulse < PULSE.every) return;
    this.lastPulse = now;
    navigator.vibrate?.(Math.round(PULSE.length * felt(cushion) ** 2));
  }
}
