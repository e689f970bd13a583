/** From a tap to a first grip. This helps with aiming only: the magnets decide what comes of it. */

import type { Piece, Stack, Turn, View } from "../api/types";
import { bearingTo, distance, headingOf, type Spot, spotOf, towards } from "./geometry";
import { aimOf, type Convert, type Grip, type Lean, TILTS } from "./grip";

// In diameters.
const TAP_RANGE = 3.4;
const ELBOW_ROOM = 1.9;
const RED_CAUTION = 0.5;
const TOWER_CAUTION = 0.25;

const SMALL_TURNS = [0, 10, -10, 20, -20, 30, -30];
const ALL_SIDES = Array.from({ length: 24 }, (_, side) => side * 15);
/** With the usual set, a taller tower pushes too hard to hold a leaner. */
export const TALLEST_SUPPORT = 2;

export function supportsFor(view: View, turn: Turn): Stack[] {
  return view.board
    .filter((piece) => piece.colour === turn.colour && piece.kind !== "leaner")
    .flatMap((piece) => piece.stacks);
}

/** In diameters, the distance to the nearest other piece; the dangerous ones count as nearer. */
export function roomFor(view: View, grip: Grip): number {
  const spot = aimOf(view.set, grip);
  const gaps = view.board.flatMap((piece) =>
    piece.stacks
      .filter((stack) => grip.kind !== "lean" || distance(spotOf(stack), grip.support) > 0)
      .map(
        (stack) =>
          distance(spot, spotOf(stack)) / view.set.diameter -
          (piece.kind === "red" ? RED_CAUTION : TOWER_CAUTION * Math.log(stack.discs.length)),
      ),
  );
  const outside = Math.hypot(spot.x, spot.y) > view.set.circle / 2 + view.set.diameter / 2;
  return outside ? 0 : Math.min(...gaps);
}

export function isCrowded(view: View, grip: Grip): boolean {
  return grip.kind !== "convert" && roomFor(view, grip) < ELBOW_ROOM;
}

/** Well outside the cushion: finding it is the player's job. */
export function leanFrom(view: View, support: Stack, bearing: number): Lean {
  const supportSize = support.discs.length;
  const reach = view.set.diameter * (2.1 + 0.3 * Math.log2(supportSize));
  return { kind: "lean", support: spotOf(support), supportSize, bearing, reach, tilt: TILTS.usual };
}

export function leanOnOpenSide(view: View, support: Stack): Lean {
  return ALL_SIDES.map((bearing) => leanFrom(view, support, bearing)).reduce((best, grip) =>
    roomFor(view, grip) > roomFor(view, best) ? grip : best,
  );
}

/** On the nearest of `supports`, from the side that was tapped. */
export function leanNear(view: View, supports: Stack[], tap: Spot): Lean | null {
  const gap = (stack: Stack) => distance(tap, spotOf(stack));
  const [support] = [...supports].sort((a, b) => gap(a) - gap(b));
  if (!support || gap(support) > TAP_RANGE * view.set.diameter) return null;
  const bearing = bearingTo(spotOf(support), tap);
  const grips = SMALL_TURNS.map((turn) => leanFrom(view, support, bearing + turn));
  return grips.find((grip) => !isCrowded(view, grip)) ?? leanFrom(view, support, bearing);
}

/** Somewhere to start from, for setting something down without a pointer. */
export function openSpot(view: View): Spot {
  const room = (spot: Spot) => roomFor(view, { kind: "place", spot });
  return [0.2, 0.3, 0.4]
    .flatMap((share) =>
      ALL_SIDES.map((bearing) => towards({ x: 0, y: 0 }, bearing, share * view.set.circle)),
    )
    .reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

export function convertOf(view: View, turn: Turn, piece: Piece, leaner: Stack): Convert {
  const { diameter, thickness } = view.set;
  const neighbours = view.board
    .flatMap((other) => other.stacks)
    .filter((stack) => distance(spotOf(stack), spotOf(leaner)) < 2.5 * diameter);
  const tallest = Math.max(...neighbours.map((stack) => stack.discs.length));
  const highest = Math.round(1.9 * diameter + 2 * (tallest - 1) * thickness);
  return {
    kind: "convert",
    leaner: spotOf(leaner),
    bearing: headingOf(leaner),
    reversed: piece.colour !== turn.colour,
    ahead: diameter / 2,
    height: highest,
    highest,
  };
}
