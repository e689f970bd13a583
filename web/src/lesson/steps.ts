import type { Shot } from "../table/camera";
import type { Step } from "./text";

const BESIDE_A_BASE = { x: 26, y: -125, z: 12, azimuth: -80, elevation: 30 };
const near = (halfWidth: number, shot: Partial<Shot> = {}): Shot => ({
  ...BESIDE_A_BASE,
  halfWidth,
  halfHeight: 0.56 * halfWidth,
  ...shot,
});

/** The lesson in order. A step with a shot has a demonstration of its name, seen from there. */
export const SHOTS: Record<Step, Shot | null> = {
  goal: null,
  hold: near(62, { x: 36, elevation: 38 }),
  lean: near(58),
  miss: near(68, { x: 34 }),
  fall: near(62, { x: 12, z: 20 }),
  snap: near(58),
  capture: near(60, { x: 0 }),
  red: near(58, { y: 0 }),
  bet: near(112, { x: 0, y: -105, z: 6, azimuth: -90, halfHeight: 36 }),
  practice: null,
};

export const STEPS = Object.keys(SHOTS) as Step[];
