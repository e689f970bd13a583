import { type BufferGeometry, Group, Mesh, type ShaderMaterial, Vector2, Vector3 } from "three";
import type { DiscSet, Stack } from "../api/types";
import { Decal } from "./decal";
import { discGeometry, discMaterial } from "./disc-look";
import shadowShader from "./shaders/shadow.frag?raw";
import { grainTexture } from "./textures";

const RED = 0;
const UP = new Vector3(0, 0, 1);
/** In seconds. Poses come 25 times a second, and this much lag joins them up. */
export const SMOOTHING = 0.03;

class Disc extends Group {
  readonly centre = new Vector3();
  readonly axis = new Vector3();
  private readonly shownAxis = new Vector3();
  private readonly body: Mesh;
  private readonly shadow = new Decal("shadow", shadowShader, {
    halfSize: { value: new Vector2() },
    heading: { value: new Vector2() },
    height: { value: 0 },
    rise: { value: 0 },
  });

  constructor(
    private readonly set: DiscSet,
    geometry: BufferGeometry,
    material: ShaderMaterial,
  ) {
    super();
    this.body = new Mesh(geometry, material);
    this.add(this.body, this.shadow);
    this.visible = false;
  }

  /** Cover a share of the way to the pose it should have. Returns whether any is left. */
  glide(share: number): boolean {
    const { position } = this.body;
    const left = position.distanceTo(this.centre) + 10 * this.shownAxis.distanceTo(this.axis);
    if (left === 0) return false;
    if (left < 0.05 || share === 1 || this.shownAxis.dot(this.axis) < 0) {
      position.copy(this.centre);
      this.shownAxis.copy(this.axis);
    } else {
      position.lerp(this.centre, share);
      this.shownAxis.lerp(this.axis, share);
    }
    const flipped = this.shownAxis.z < 0;
    // Turned from whichever face is up, or a disc lying black would spin on the spot.
    const up = this.shownAxis
      .clone()
      .normalize()
      .multiplyScalar(flipped ? -1 : 1);
    this.body.quaternion.setFromUnitVectors(UP, up);
    if (flipped) this.body.rotateX(Math.PI);
    this.layShadow(up);
    return true;
  }

  private layShadow(up: Vector3): void {
    const { x, y, z } = this.body.position;
    const [radius, half] = [this.set.diameter / 2, this.set.thickness / 2];
    const sin = Math.hypot(up.x, up.y);
    const { halfSize, heading, height, rise } = this.shadow.uniforms;
    halfSize.value.set(radius * up.z + half * sin, radius);
    heading.value.set(sin > 0.001 ? -up.x / sin : 1, sin > 0.001 ? -up.y / sin : 0);
    height.value = z - half * up.z;
    rise.value = radius * sin;
    this.shadow.position.set(x, y, 0);
    this.shadow.scale.setScalar(2 * radius + 0.7 * z);
  }
}

export class Discs extends Group {
  private readonly discs = new Map<number, Disc>();
  private readonly geometry: BufferGeometry;
  private readonly plain: ShaderMaterial;
  private readonly red: ShaderMaterial;

  constructor(
    private readonly set: DiscSet,
    opacity = 1,
  ) {
    super();
    const grain = grainTexture();
    this.geometry = discGeometry(set);
    this.plain = discMaterial(set, grain, false, opacity);
    this.red = discMaterial(set, grain, true, opacity);
  }

  show(stacks: readonly Stack[]): void {
    const absent = new Set(this.discs.values());
    for (const { discs, centre, axis } of stacks) {
      for (const [level, number] of discs.entries()) {
        const disc = this.discs.get(number) ?? this.make(number);
        const offset = (level - (discs.length - 1) / 2) * this.set.thickness;
        disc.axis.set(...axis);
        disc.centre.set(...centre).addScaledVector(disc.axis, offset);
        if (!disc.visible) disc.glide(1);
        disc.visible = true;
        absent.delete(disc);
      }
    }
    for (const disc of absent) disc.visible = false;
  }

  centres(): number[][] {
    return [...this.discs.values()].flatMap((disc) =>
      disc.visible ? [disc.centre.toArray()] : [],
    );
  }

  /** Returns whether anything moved. */
  advance(seconds: number): boolean {
    const share = 1 - Math.exp(-seconds / SMOOTHING);
    return [...this.discs.values()].filter((disc) => disc.visible && disc.glide(share)).length > 0;
  }

  private make(number: number): Disc {
    const disc = new Disc(this.set, this.geometry, number === RED ? this.red : this.plain);
    this.discs.set(number, disc);
    this.add(disc);
    return disc;
  }
}
