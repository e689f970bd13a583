import type { Frame, View } from "../api/types";

const FRAMES = 24;
const TURNS = 3;
const PEAK = 110; // mm

/** The server only draws the red disc's face. This is the throw, for show, ending on that face. */
export function tossClip(view: View): Frame[] {
  const red = view.board.find((piece) => piece.kind === "red")?.stacks[0];
  if (!red) return [];
  const [x, y, z] = red.centre;
  const up = Math.sign(red.axis[2]);
  return Array.from({ length: FRAMES + 1 }, (_, index) => {
    const share = index / FRAMES;
    const angle = 2 * Math.PI * TURNS * (1 - share) ** 1.4;
    const height = z + 4 * PEAK * share * (1 - share);
    return {
      gone: [],
      stacks: [
        {
          discs: red.discs,
          centre: [x, y, height],
          axis: [0, Math.sin(angle), up * Math.cos(angle)],
        },
      ],
    };
  });
}
