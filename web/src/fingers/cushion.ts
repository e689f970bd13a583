/** How the force on the held disc reads. At 1 it would float exactly as it is held. */

export const FLOATS = { from: 0.82, to: 1.14 };
export const FULL_SCALE = 1.6;

export function readCushion(cushion: number): "weak" | "floats" | "strong" {
  if (cushion < FLOATS.from) return "weak";
  return cushion > FLOATS.to ? "strong" : "floats";
}
