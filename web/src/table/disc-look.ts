import { type BufferGeometry, LatheGeometry, ShaderMaterial, type Texture, Vector2 } from "three";
import type { DiscSet } from "../api/types";
import fragmentShader from "./shaders/disc.frag?raw";
import vertexShader from "./shaders/disc.vert?raw";

/** A disc along z, white face up: a shallow dish within a lip, and a rounded edge. */
export function discGeometry({ diameter, thickness }: DiscSet): BufferGeometry {
  const [radius, top, bevel] = [diameter / 2, thickness / 2, thickness / 6];
  const upperHalf = [
    [radius, top - 1.3 * bevel],
    [radius, top - bevel],
    [radius - 0.3 * bevel, top - 0.3 * bevel],
    [radius - bevel, top],
    [0.8 * radius, top],
    [0.78 * radius, top - 0.05 * bevel],
    [0.74 * radius, top - 0.4 * bevel],
    [0.7 * radius, top - 0.45 * bevel],
    [0, top - 0.6 * bevel],
  ].map(([r, z]) => new Vector2(r, z));
  const lowerHalf = upperHalf.map(({ x, y }) => new Vector2(x, -y)).reverse();
  return new LatheGeometry([...lowerHalf, ...upperHalf], 48).rotateX(Math.PI / 2);
}

export function discMaterial(set: DiscSet, grain: Texture, red: boolean, opacity: number) {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    transparent: opacity < 1,
    uniforms: {
      grain: { value: grain },
      radius: { value: set.diameter / 2 },
      red: { value: Number(red) },
      opacity: { value: opacity },
    },
  });
}
