/** A demonstration's tries, cut as one movie with time to see each thing. */

import type { Demonstration, ExampleScore, Stack } from "../api/types";
import type { Shot } from "../table/camera";
import { type Look, lasting, looksOf, type Movie, untilStill } from "../table/movie";

const [AT_FIRST, BEFORE_TIDYING, AT_LAST] = [700, 1400, 1800]; // ms

interface Moment {
  look: Look;
  grip: Stack["centre"] | null;
}

export interface LessonMovie extends Movie {
  /** The two looks that tell it all: the disc in the fingers, and what came of it. */
  stills: [number, number];
  scoresAt(look: number): ExampleScore[];
}

function gripOn(look: Look, held: number[]): Moment["grip"] {
  const stacks = look.filter(({ discs }) => discs.some((disc) => held.includes(disc)));
  const mean = (part: 0 | 1 | 2) =>
    stacks.reduce((sum, { centre }) => sum + centre[part], 0) / stacks.length;
  return stacks.length > 0 ? [mean(0), mean(1), mean(2)] : null;
}

export function movieOf({ set, tries }: Demonstration, shot: Shot): LessonMovie {
  const moments: Moment[] = [];
  let result: number | undefined;
  for (const { frames, held } of tries) {
    for (const [at, look] of untilStill(looksOf(frames)).entries()) {
      const [now, last] = [{ look, grip: gripOn(look, held[at] ?? []) }, moments.at(-1)];
      // The referee takes a disc off in no time, where a table would look at it first.
      if (last && !last.grip && frames[at]?.gone.length) {
        result ??= moments.length;
        moments.push(...lasting(BEFORE_TIDYING, last));
      }
      moments.push(...(last ? [now] : lasting(AT_FIRST, now)));
    }
  }
  const { look = [] } = moments.at(-1) ?? {};
  const end = moments.length;
  moments.push(...lasting(result ? AT_FIRST : AT_LAST, { look, grip: null }));

  const heights = moments.map(({ grip }) => grip?.[2] ?? Number.POSITIVE_INFINITY);
  const lowest = Math.min(...heights);
  const isLow = (height: number) => height < lowest + 0.25 * set.diameter;
  const lastHeld = moments.findLastIndex(({ grip }) => grip);
  const deed = isLow(heights[lastHeld] ?? 0) ? lastHeld : heights.lastIndexOf(lowest);
  // A capture is told from the group as it lay. Nothing comes of a disc that was only tried.
  let stills: LessonMovie["stills"] = [tries.length > 1 ? 0 : deed, result ?? end];
  if (tries[0]?.miss === "withdrawn") stills = [heights.findIndex(isLow), deed];
  return {
    set,
    shot,
    looks: moments.map((moment) => moment.look),
    grips: moments.map((moment) => moment.grip),
    fromLeft: (moments[deed]?.grip?.[0] ?? 0) < shot.x,
    stills,
    scoresAt: (index) => tries.at(index < end ? 0 : -1)?.scores ?? [],
  };
}
