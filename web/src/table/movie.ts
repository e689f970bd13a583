/** Poses that are all known beforehand, to be shown over and over from one place. */

import type { DiscSet, Frame, Stack } from "../api/types";
import { changed } from "../room/film";
import { FRAME } from "../room/pace";
import type { Shot } from "./camera";

/** Every stack on the mat, or above it, for the length of one FRAME. */
export type Look = readonly Stack[];

export interface Movie {
  set: DiscSet;
  shot: Shot;
  looks: readonly Look[];
  /** For each look, the point between the fingers, if they are to be drawn and hold something. */
  grips?: readonly (Stack["centre"] | null)[];
  /** Whether they come from the left, so as not to hide what is to the right of them. */
  fromLeft?: boolean;
}

/** The first frame of a clip is whole. */
export function looksOf(clip: readonly Frame[]): Look[] {
  let look: Look = [];
  return clip.map((frame) => {
    look = changed(look, frame);
    return look;
  });
}

/** The same moment, for so many ms. */
export const lasting = <T>(ms: number, moment: T): T[] =>
  Array(Math.round(ms / FRAME)).fill(moment);

export const gapBetween = (a: readonly number[], b: readonly number[]) =>
  Math.hypot(...a.map((value, at) => value - (b[at] ?? 0)));

/** Without the end of a try, in which discs come to rest by less than the eye can see. */
export function untilStill(looks: Look[]): Look[] {
  const last = looks.at(-1) ?? [];
  const isThere = ({ centre }: Stack) => last.some((end) => gapBetween(end.centre, centre) < 0.3);
  const moving = looks.findLastIndex((look) => look.length !== last.length || !look.every(isThere));
  return looks.slice(0, moving + 2);
}
