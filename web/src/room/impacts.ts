/** The sounds that the discs make, read off two successive sets of simulated poses. */

import type { DiscSet, Stack } from "../api/types";
import { distance, spotOf } from "../fingers/geometry";
import { clack, tap } from "../sound";

const ON_THE_MAT = 0.5; // mm
const LOUDEST_FALL = 400; // mm/s
const FLAT = 0.995; // cosine of the tilt

const isFlat = (stack: Stack) => Math.abs(stack.axis[2]) > FLAT;

/** How far a stack's centre is from where it would be, lying on the mat. */
const aboveMat = (set: DiscSet, stack: Stack) =>
  stack.centre[2] - (stack.discs.length * set.thickness) / 2;

function meetAtTheRim(set: DiscSet, a: Stack, b: Stack): boolean {
  const level = Math.abs(a.centre[2] - b.centre[2]) < set.thickness && isFlat(a) && isFlat(b);
  return level && distance(spotOf(a), spotOf(b)) < 1.01 * set.diameter;
}

/** `seconds` is the simulated time between the two. Slow motion lowers the `pitch`. */
export function soundImpacts(
  set: DiscSet,
  before: readonly Stack[],
  after: readonly Stack[],
  seconds: number,
  pitch = 1,
): void {
  const earlier = (stack: Stack) => before.find(({ discs }) => discs.includes(stack.discs[0] ?? 0));
  for (const stack of after) {
    const was = earlier(stack);
    if (!was || was === stack) continue;
    const hasMet = (other: Stack) =>
      other !== stack &&
      meetAtTheRim(set, stack, other) &&
      !meetAtTheRim(set, was, earlier(other) ?? other);
    if (stack.discs.length > was.discs.length) {
      clack(stack.discs.length, pitch);
    } else if (after.some(hasMet)) {
      clack(1, pitch);
    } else if (aboveMat(set, stack) < ON_THE_MAT && aboveMat(set, was) >= ON_THE_MAT) {
      const speed = (aboveMat(set, was) - aboveMat(set, stack)) / seconds;
      tap(Math.min(1, speed / LOUDEST_FALL), pitch);
    }
  }
}
