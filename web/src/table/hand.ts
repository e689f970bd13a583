/** A thumb and a forefinger, drawn round what the physics holds. They only illustrate. */

import {
  CatmullRomCurve3,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  TubeGeometry,
  Vector3,
} from "three";
import type { DiscSet, Stack } from "../api/types";
import { reducedMotion } from "../motion";
import { SMOOTHING } from "./discs";

const [SKIN, NAIL] = [new Color("#d9a07c"), new Color("#f6d6c6")];
const [RINGS, AROUND] = [120, 32];
const LETTING_GO = 0.6; // s

/** In mm from the rim that it touches: to the right, away from the disc, and up. */
// The thumb stays low until it is past the disc, or it would hide it from the viewer.
type Bones = [number, number, number][];
// biome-ignore format: a joint in each bracket
const THUMB: Bones = [[-9, 5, 0], [10, 8, 2], [32, 9, 9], [58, 2, 27], [88, -14, 50]];
// biome-ignore format: the same
const FOREFINGER: Bones = [[-5, 4, -3], [4, 9, 13], [22, 11, 32], [52, 2, 48], [88, -14, 58]];

/** A tube with a round tip and a nail, which fades out where the hand would begin. */
function finger(bones: Bones, girth: number, side: 1 | -1): TubeGeometry {
  const curve = new CatmullRomCurve3(bones.map(([x, y, z]) => new Vector3(x, side * y, z)));
  const tube = new TubeGeometry(curve, RINGS, 1, AROUND);
  const [positions, normals] = [tube.getAttribute("position"), tube.getAttribute("normal")];
  const [length, colours] = [curve.getLength(), [] as number[]];
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const share = Math.floor(vertex / (AROUND + 1)) / RINGS;
    const [along, out] = [share * length, new Vector3().fromBufferAttribute(normals, vertex)];
    const tip = Math.max(0, 1 - along / girth);
    const round = Math.sqrt(1 - tip ** 2);
    const radius = girth * round * (1 + 0.6 * share ** 2);
    const offNail = Math.hypot((along - 10) / 7, Math.acos(side * out.y * 0.999) / 0.75);
    const colour = NAIL.clone().lerp(SKIN, MathUtils.smoothstep(offNail, 0.85, 1.05));
    colours.push(...colour.toArray(), 1 - MathUtils.smoothstep(share, 0.55, 0.95));
    positions.setXYZ(vertex, ...curve.getPointAt(share).addScaledVector(out, radius).toArray());
    out.multiplyScalar(round).addScaledVector(curve.getTangentAt(share), -tip);
    normals.setXYZ(vertex, ...out.toArray());
  }
  return tube.setAttribute("color", new Float32BufferAttribute(colours, 4));
}

/** It comes from +x, and pinches along y. */
export class Hand extends Group {
  private readonly skin = new MeshLambertMaterial({ vertexColors: true, transparent: true });
  private readonly fingers = [new Mesh(), new Mesh()] as const;
  private grip: Vector3 | null = null;
  /** From 0 while it holds, to 1 once it has gone. */
  private away = 1;

  constructor(private readonly set: DiscSet) {
    super();
    this.visible = false;
  }

  hold(grip: Stack["centre"] | null): void {
    this.grip = grip && new Vector3(...grip);
    if (grip && this.children.length === 0) this.build();
  }

  /** Returns whether it moved. */
  advance(seconds: number): boolean {
    const { grip, position, fingers } = this;
    const isStill = grip ? this.away === 0 && position.distanceTo(grip) < 0.05 : this.away === 1;
    if (isStill) return false;
    if (grip) position.lerp(grip, this.away > 0 ? 1 : 1 - Math.exp(-seconds / SMOOTHING));
    const leaving = reducedMotion.matches ? 1 : Math.min(1, this.away + seconds / LETTING_GO);
    this.away = grip ? 0 : leaving;
    const open = this.set.diameter / 2 + 9 * Math.min(1, 5 * this.away);
    const up = 60 * this.away ** 2;
    fingers[0].position.set(up / 2, -open, up);
    fingers[1].position.set(up / 2, open, up);
    this.skin.opacity = 1 - this.away ** 2;
    this.visible = this.away < 1;
    return true;
  }

  /** Not until it is needed: most movies have no hand. */
  private build(): void {
    const [thumb, forefinger] = this.fingers;
    Object.assign(thumb, { geometry: finger(THUMB, 7.5, -1), material: this.skin });
    Object.assign(forefinger, { geometry: finger(FOREFINGER, 6.5, 1), material: this.skin });
    const [sky, lamp] = [new HemisphereLight("#fff", "#6b4a38", 1.9), new DirectionalLight()];
    sky.position.set(0, 0, 1e5);
    lamp.position.set(-1e5, -0.6e5, 1e5);
    lamp.intensity = 1.5;
    this.add(thumb, forefinger, sky, lamp);
  }
}
