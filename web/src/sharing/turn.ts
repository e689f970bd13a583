/** One turn of a replay, cut as a short movie. It holds poses, and no bet or seed. */

import type { DiscSet, Frame, Replay, RuleSetting, Stack, View } from "../api/types";
import { bearingTo, CENTRE, headingOf, spotOf, turnBetween } from "../fingers/geometry";
import { describeEvent, type Happening, nameOf } from "../room/words";
import { departures } from "../rules/house-rules";
import { shotOfAll } from "../table/close-up";
import { gapBetween, type Look, lasting, looksOf, type Movie, untilStill } from "../table/movie";
import { isolated } from "./card";

/** A longer turn is played faster, to last 20 s. */
export const MOST_LOOKS = 500;
const [BEFORE, BETWEEN, AFTER, ON_A_STILL] = [400, 240, 1600, 1000]; // ms

/** What is said from the look `from` on. */
export type Caption = Omit<Happening, "seat"> & { from: number; name: string };

export interface SharedTurn {
  number: number;
  variant: boolean;
  /** Those that depart from the game as written. */
  rules: RuleSetting[];
  /** Only the sizes count, as nothing is simulated. */
  set: DiscSet;
  captions: Caption[];
  looks: Look[];
}

export interface TurnSource {
  replay: Replay;
  poses: readonly Look[];
  clipOf(step: number): Promise<Frame[]>;
}

/** The turn that `shown` is a step of. Its misses are left out, unless one is on show or ends it. */
export async function filmTurn(view: View, source: TurnSource, shown: number): Promise<SharedTurn> {
  const { steps } = source.replay;
  const number = steps[shown]?.turn_number ?? 0;
  const [looks, captions]: [Look[], Caption[]] = [[], []];
  for (const [index, { event, turn_number }] of steps.entries()) {
    if (!event || turn_number !== number) continue;
    if (event.verdict === "missed" && index !== shown && !event.ended_turn) continue;
    const [before = [], after = []] = [source.poses[index - 1], source.poses[index]];
    const filmed = untilStill(looksOf(await source.clipOf(index)));
    captions.push({ ...event, from: looks.length, name: nameOf(view, event.seat) });
    looks.push(
      ...lasting(filmed.length === 0 ? ON_A_STILL : looks.length === 0 ? BEFORE : 0, before),
      ...filmed,
      ...lasting(BETWEEN, after),
    );
  }
  const end = lasting(AFTER, looks.at(-1) ?? []);
  const speed = Math.max(1, looks.length / (MOST_LOOKS - end.length));
  const kept = Array.from(
    { length: Math.round(looks.length / speed) },
    (_, at) => looks[Math.floor(at * speed)] ?? [],
  );
  return {
    number,
    variant: view.variant,
    rules: departures(view),
    set: view.set,
    captions: captions.map((caption) => ({ ...caption, from: Math.floor(caption.from / speed) })),
    looks: [...kept, ...end],
  };
}

export function captionAt({ captions, variant }: SharedTurn, look: number): string {
  const caption = captions.findLast(({ from }) => from <= look);
  if (!caption) return "";
  const players = [{ name: isolated(caption.name) }];
  return describeEvent({ players, variant, turn: null }, { ...caption, seat: 0 });
}

const SWAY = 4; // mm that a disc may move and still take no part

/** Seen from near enough to take in all that happened on the mat, and no more. */
export function movieOf({ set, looks }: SharedTurn): Movie {
  const [first = [], last = []] = [looks[0], looks.at(-1)];
  const isNewTo = (look: Look) => (stack: Stack) =>
    look.every(({ centre }) => gapBetween(centre, stack.centre) > SWAY);
  const isLow = ({ centre: [x, y, z] }: Stack) =>
    z < set.diameter && Math.hypot(x, y) < set.circle / 2 + set.diameter;
  const moved = [...new Set(looks.flat())].filter(isLow).filter(isNewTo(first));
  const action = [...first.filter(isNewTo(last)), ...moved];
  const azimuth = sideOf(moved.at(-1));
  const radius = set.circle / 2 + set.diameter;
  const whole = { x: 0, y: 0, z: 0, azimuth, elevation: 50, halfWidth: radius, halfHeight: radius };
  const near = action.length > 0 && shotOfAll(set, action, azimuth);
  if (!near || near.halfWidth > radius) return { set, looks, shot: whole };
  return { set, looks, shot: { ...near, halfWidth: near.halfWidth + 0.5 * set.diameter } };
}

/** A lean reads best from its side. Of the two, the one that has the mat behind it. */
function sideOf(stack?: Stack): number {
  if (!stack) return -90;
  const outside = bearingTo(CENTRE, spotOf(stack));
  if (Math.abs(stack.axis[2]) > 0.99) return outside;
  const facing = headingOf(stack) + 180;
  return facing + (turnBetween(facing, outside) < 0 ? -72 : 72);
}
