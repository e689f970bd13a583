/**
 * A movie's poses as few small whole numbers. This is part of version 1 of a turn's link.
 *
 * A track follows one stack for as long as it keeps the same discs. It is written as its first
 * look, its number of discs, the red disc's place in it (from 1, or 0), and its number of keys.
 * A key is the change since the key before in: the look, x, y and z, and the three parts of the
 * axis. Between two keys, the stack moves evenly.
 */

import type { Stack } from "../api/types";
import { gapBetween, type Look } from "../table/movie";

const RED = 0;
const GRAINS = [4, 4, 4, 100, 100, 100]; // to a mm, then to an axis's length
const MOST_DISCS = 2000; // in all tracks, each of which counts its own
const MOST_AT_ONCE = 250; // discs in one look: well over any set, and few enough to draw

type Pose = number[];

const between = (a: Pose, b: Pose, share: number): Pose =>
  a.map((value, at) => value + share * ((b[at] ?? 0) - value));

function tracksOf(looks: readonly Look[]) {
  const tracks: { start: number; discs: number[]; poses: Pose[] }[] = [];
  const latest = new Map<string, (typeof tracks)[number]>();
  for (const [index, look] of looks.entries()) {
    for (const { discs, centre, axis } of look) {
      let track = latest.get(discs.join());
      if (!track || track.start + track.poses.length < index) {
        track = { start: index, discs, poses: [] };
        latest.set(discs.join(), track);
        tracks.push(track);
      }
      track.poses.push([...centre, ...axis]);
    }
  }
  return tracks;
}

/** The poses to keep after `from`, up to `to`, by the Ramer–Douglas–Peucker algorithm. */
function keysOf(poses: Pose[], from: number, to: number, slack: number, radius: number): number[] {
  let [worst, where] = [slack, -1];
  for (let at = from + 1; at < to; at++) {
    const even = between(poses[from] ?? [], poses[to] ?? [], (at - from) / (to - from));
    const real = poses[at] ?? [];
    const off =
      gapBetween(even.slice(0, 3), real) + radius * gapBetween(even.slice(3), real.slice(3));
    if (off > worst) [worst, where] = [off, at];
  }
  if (where < 0) return to > from ? [to] : [];
  return [...keysOf(poses, from, where, slack, radius), ...keysOf(poses, where, to, slack, radius)];
}

/** `slack` is how far, in mm, the rim of a disc of that `radius` may stray from where it was. */
export function numbersOf(looks: readonly Look[], slack: number, radius: number): number[] {
  return tracksOf(looks).flatMap(({ start, discs, poses }) => {
    const keys = [0, ...keysOf(poses, 0, poses.length - 1, slack, radius)].map((at) => [
      at,
      ...GRAINS.map((grain, part) => Math.round(grain * (poses[at]?.[part] ?? 0))),
    ]);
    const changes = keys.flatMap((key, at) =>
      key.map((value, part) => value - (keys[at - 1]?.[part] ?? 0)),
    );
    return [start, discs.length, discs.indexOf(RED) + 1, keys.length, ...changes];
  });
}

/** Throws a RangeError if the numbers are not those of a movie of that `length`. */
export function looksFrom(numbers: number[], length: number): Look[] {
  const looks: Stack[][] = Array.from({ length }, () => []);
  let [read, named] = [0, RED];
  function next(least = -1e6, most = 1e6): number {
    const number = numbers[read++];
    if (number === undefined || number < least || number > most) throw new RangeError("track");
    return number;
  }
  while (read < numbers.length) {
    let now = next(0, length - 1);
    const count = next(1, MOST_DISCS - named);
    const [red, keys] = [next(0, count), next(1, length)];
    const discs = Array.from({ length: count }, (_, at) => (at + 1 === red ? RED : named + at + 1));
    named += count;
    let pose: Pose = GRAINS.map(() => 0);
    for (let key = 0; key < keys; key++) {
      const wait = key === 0 ? next(0, 0) : next(1, length - 1 - now);
      const [before, after] = [pose, GRAINS.map((grain, at) => (pose[at] ?? 0) + next() / grain)];
      const isStill = key > 0 && gapBetween(before, after) === 0;
      const still = isStill ? looks[now]?.at(-1) : undefined;
      if (key === 0) looks[now]?.push(stackAt(discs, after));
      for (let step = 1; step <= wait; step++)
        looks[now + step]?.push(still ?? stackAt(discs, between(before, after, step / wait)));
      [now, pose] = [now + wait, after];
    }
  }
  if (looks.some((look) => look.flatMap(({ discs }) => discs).length > MOST_AT_ONCE))
    throw new RangeError("discs");
  return looks;
}

function stackAt(discs: number[], [x = 0, y = 0, z = 0, a = 0, b = 0, c = 0]: Pose): Stack {
  const size = Math.hypot(a, b, c);
  return { discs, centre: [x, y, z], axis: size ? [a / size, b / size, c / size] : [0, 0, 1] };
}
