/** From a tap to a first grip. This helps with aiming only: the magnets decide what comes of it. */

import type { Piece, Stack, Turn, View } from "../api/types";
import { ALL_SIDES, isCrowded, roomFor } from "./crowding";
import { bearingTo, CENTRE, distance, headingOf, type Spot, spotOf, topOf } from "./geometry";
import type { Convert, Drop, Lean } from "./grip";
import { type Handling, handlingOf, startOn } from "./handling";

// In diameters.
const TAP_SLACK = 1.3; // beyond where the fingers would start
const NEIGHBOURHOOD = 2.5;
/** By feel, the start varies by this much from try to try, so that no drag can be learnt. */
const UNEVEN_START = 0.4;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const SMALL_TURNS = [0, 10, -10, 20, -20, 30, -30];

export function supportsFor(view: View, turn: Turn): Stack[] {
  return view.board
    .filter((piece) => piece.colour === turn.colour && piece.kind !== "leaner")
    .flatMap((piece) => piece.stacks);
}

/** Well outside the cushion: finding it is the player's job. */
export function leanFrom(view: View, support: Stack, bearing: number): Lean {
  const onLeaner = view.board.some(
    ({ kind, stacks }) => kind === "leaner" && stacks.includes(support),
  );
  const { reach, tilt } = startOn(view, support, onLeaner);
  const uneven = view.by_feel ? UNEVEN_START * ((view.version * GOLDEN_RATIO) % 1) : 0;
  return {
    kind: "lean",
    support: spotOf(support),
    supportSize: support.discs.length,
    onLeaner,
    bearing,
    reach: reach + uneven * view.set.diameter,
    tilt,
  };
}

/** When no side was chosen: the most open or, by feel, the one away from the mat's centre. */
export function leanOn(view: View, support: Stack): Lean {
  if (view.by_feel) return leanFrom(view, support, bearingTo(CENTRE, spotOf(support)));
  return ALL_SIDES.map((bearing) => leanFrom(view, support, bearing)).reduce((best, grip) =>
    roomFor(view, grip) > roomFor(view, best) ? grip : best,
  );
}

/** On the nearest of `supports`, from the side that was tapped. */
export function leanNear(view: View, supports: Stack[], tap: Spot): Lean | null {
  const gap = (stack: Stack) => distance(tap, spotOf(stack));
  const [support] = [...supports].sort((a, b) => gap(a) - gap(b));
  if (!support) return null;
  const tapped = leanFrom(view, support, bearingTo(spotOf(support), tap));
  if (gap(support) > tapped.reach + TAP_SLACK * view.set.diameter) return null;
  const grips = SMALL_TURNS.map((turn) => ({ ...tapped, bearing: tapped.bearing + turn }));
  return grips.find((grip) => !isCrowded(view, grip)) ?? tapped;
}

export function convertOf(
  view: View,
  turn: Turn,
  piece: Piece,
  leaner: Stack,
  press: Handling["upright_press"] = handlingOf(view).upright_press,
): Convert {
  const neighbours = view.board
    .flatMap((other) => other.stacks)
    .filter((stack) => distance(spotOf(stack), spotOf(leaner)) < NEIGHBOURHOOD * view.set.diameter);
  const tallest = Math.max(...neighbours.map((stack) => topOf(view.set, stack)));
  const highest = Math.round(tallest + press.height);
  return {
    kind: "convert",
    leaner: spotOf(leaner),
    bearing: headingOf(leaner),
    reversed: piece.colour !== turn.colour,
    ahead: press.ahead,
    tilt: press.tilt,
    height: highest,
    highest,
  };
}

export function dropOn(view: View, target: Stack): Drop {
  const top = topOf(view.set, target);
  return { kind: "drop", spot: spotOf(target), top, height: top + handlingOf(view).drop_height };
}
