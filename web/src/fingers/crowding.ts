/** Help in finding room, judged by eye. A table that plays by feel gets none of it. */

import type { View } from "../api/types";
import { CENTRE, distance, type Spot, spotOf, towards } from "./geometry";
import { aimOf, type Grip } from "./grip";

// In diameters.
const ELBOW_ROOM = 1.9;
const RED_CAUTION = 0.5;
const TOWER_CAUTION = 0.25;
const SAME_PLACE = 0.3;

export const ALL_SIDES = Array.from({ length: 24 }, (_, side) => side * 15);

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

/** Where a hint or a clue was `advised`, the physics has been asked, and the eye gives way. */
export function isCrowded(view: View, grip: Grip, advised?: Grip): boolean {
  const { set } = view;
  if (advised && distance(aimOf(set, grip), aimOf(set, advised)) < SAME_PLACE * set.diameter)
    return false;
  const needsRoom = grip.kind === "lean" || grip.kind === "place";
  return needsRoom && !view.by_feel && roomFor(view, grip) < ELBOW_ROOM;
}

/** Somewhere to start from, for setting something down without a pointer. */
export function firstSpot(view: View): Spot {
  if (view.by_feel) return towards(CENTRE, -90, 0.4 * view.set.circle);
  const room = (spot: Spot) => roomFor(view, { kind: "place", spot });
  return [0.2, 0.3, 0.4]
    .flatMap((share) => ALL_SIDES.map((side) => towards(CENTRE, side, share * view.set.circle)))
    .reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
