import type { DiscSet, Piece, Stack } from "../api/types";
import { distance, spotOf, towards } from "../fingers/geometry";
import type { Camera, Pixel } from "./camera";

const FINGERTIP = 15; // px; a disc that looks smaller is still this easy to hit

/** The nearest of `pieces` that a pointer is on, judged as the screen shows them. */
export function pieceAt(camera: Camera, set: DiscSet, pieces: Piece[], at: Pixel, slack = 1.15) {
  let found: { piece: Piece; stack: Stack } | undefined;
  let nearest = slack;
  for (const piece of pieces) {
    for (const stack of piece.stacks) {
      const centre = camera.project(...stack.centre);
      const reach = Math.max(set.diameter, stack.discs.length * set.thickness) / 2;
      const side = towards(spotOf(stack), camera.azimuth + 90, reach);
      const radius = distance(centre, camera.project(side.x, side.y, stack.centre[2]));
      const gap = distance(at, centre) / Math.max(radius, FINGERTIP);
      if (gap < nearest) [found, nearest] = [{ piece, stack }, gap];
    }
  }
  return found;
}
