import { Group, Vector3 } from "three";
import type { Spot } from "../fingers/geometry";
import { Decal } from "./decal";
import shader from "./shaders/ring.frag?raw";

const TONES = {
  invite: [1, 0.96, 0.8],
  alarm: [0.82, 0.16, 0.08],
  ink: [0.07, 0.13, 0.14],
  floats: [0.45, 1, 0.85],
} as const;

const DASHES = 12;

export interface Ring extends Spot {
  tone: keyof typeof TONES;
  radius: number;
  /** The opacity of the ring itself, and of the light round it. */
  line: number;
  glow: number;
}

function makeRing() {
  return new Decal("ring", shader, {
    colour: { value: new Vector3() },
    radius: { value: 0 },
    line: { value: 0 },
    glow: { value: 0 },
    dashes: { value: 0 },
  });
}

export class Rings extends Group {
  private readonly pool: ReturnType<typeof makeRing>[] = [];

  show(rings: Ring[]): void {
    this.clear();
    for (const [index, ring] of rings.entries()) {
      const decal = this.pool[index] ?? makeRing();
      this.pool[index] = decal;
      decal.position.set(ring.x, ring.y, 0);
      decal.scale.setScalar(1.7 * ring.radius);
      decal.uniforms.colour.value.fromArray(TONES[ring.tone]);
      decal.uniforms.radius.value = ring.radius;
      decal.uniforms.line.value = ring.line;
      decal.uniforms.glow.value = ring.glow;
      // Danger is told by its broken line as well as by its hue.
      decal.uniforms.dashes.value = ring.tone === "alarm" ? DASHES : 0;
      this.add(decal);
    }
  }
}
