import { type IUniform, Mesh, PlaneGeometry, ShaderMaterial } from "three";
import vertexShader from "./shaders/flat.vert?raw";

const SQUARE = new PlaneGeometry(2, 2);

/** Painted in this order, before the discs. */
const LAYERS = { mat: -3, shadow: -2, ring: -1 };

/** Something drawn flat on the table. Its scale is half its width. */
export class Decal<Uniforms extends Record<string, IUniform>> extends Mesh<
  PlaneGeometry,
  ShaderMaterial
> {
  constructor(
    layer: keyof typeof LAYERS,
    fragmentShader: string,
    readonly uniforms: Uniforms,
  ) {
    const transparent = layer !== "mat";
    super(
      SQUARE,
      new ShaderMaterial({
        vertexShader,
        fragmentShader,
        uniforms,
        transparent,
        depthWrite: false,
      }),
    );
    this.renderOrder = LAYERS[layer];
  }
}
