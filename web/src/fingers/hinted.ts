import type { Hint, Stack, View } from "../api/types";
import { dropOn, leanFrom } from "./choose";
import { distance, type Spot, spotOf } from "./geometry";
import type { Grip } from "./grip";

const SHORT_OF_IT = 0.25; // diameters

/** Where the fingers start, to play a hint. The last of the way is left to the player. */
export function hintedGrip(view: View, { grip }: Pick<Hint, "grip">): Grip | null {
  switch (grip?.kind) {
    case "lean": {
      const start = leanFrom(view, stackNearest(view, grip.support), grip.bearing);
      const reach = Math.max(start.reach, grip.reach + SHORT_OF_IT * view.set.diameter);
      return { ...start, reach, tilt: grip.tilt };
    }
    case "convert":
      return { ...grip, kind: "convert", height: grip.highest };
    case "drop":
      return { ...dropOn(view, stackNearest(view, grip.spot)), height: grip.height };
    case "place":
      return { kind: "place", spot: grip.spot };
    default:
      return null;
  }
}

function stackNearest(view: View, spot: Spot): Stack {
  const gap = (stack: Stack) => distance(spot, spotOf(stack));
  return view.board
    .flatMap(({ stacks }) => stacks)
    .reduce((best, stack) => (gap(stack) < gap(best) ? stack : best));
}
