import * as v from "valibot";
import type { View } from "../api/types";
import { preference } from "../storage";

export const FRAME = 40; // ms

export const PACES = ["normal", "fast", "skip"] as const;
const SPEEDS = { normal: 1, fast: 3, skip: Number.POSITIVE_INFINITY };

/** How fast the bots' moves are shown. */
export const pace = preference("pace", v.picklist(PACES), "normal");

export const botSpeed = () => SPEEDS[pace.peek()];

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays by the clock, so a slow device drops frames rather than falling behind. */
export async function playClip<T>(clip: T[], speed: () => number, show: (frame: T) => void) {
  let due = 0;
  let then = performance.now();
  for (const [index, frame] of clip.entries()) {
    while (due < index) {
      if (document.hidden || speed() === Number.POSITIVE_INFINITY) return;
      await sleep(Math.ceil(((index - due) * FRAME) / speed()));
      const now = performance.now();
      due += ((now - then) * speed()) / FRAME;
      then = now;
    }
    show(frame);
  }
}

/** In ms, how long to keep the bots waiting so that what just happened can be read. */
export function readingTime(view: View): number {
  if (view.phase !== "playing") return 0;
  const needsReading = !view.last || view.last.verdict === "fault";
  return (needsReading ? 1900 : 700) / botSpeed();
}
