import { Vector3 } from "three";
import type { DiscSet } from "../api/types";
import { Decal } from "./decal";
import shader from "./shaders/mat.frag?raw";
import { weaveTexture } from "./textures";

/** The page's background, in sRGB, into which the lamp's light fades. */
export const NIGHT = [17 / 255, 28 / 255, 30 / 255] as const;

export const clothRadius = (set: DiscSet) => set.circle / 2 + set.diameter;

export function makeMat(set: DiscSet, anisotropy: number) {
  const weave = weaveTexture();
  weave.anisotropy = anisotropy;
  const pool = 1.6 * clothRadius(set);
  const mat = new Decal("mat", shader, {
    weave: { value: weave },
    circle: { value: set.circle / 2 },
    edge: { value: clothRadius(set) },
    pool: { value: pool },
    night: { value: new Vector3(...NIGHT) },
  });
  mat.scale.setScalar(pool);
  return mat;
}
