import { Color, Scene, SRGBColorSpace, WebGLRenderer } from "three";
import type { DiscSet } from "../api/types";
import { Camera } from "./camera";
import { Discs } from "./discs";
import { clothRadius, makeMat, NIGHT } from "./mat";
import { isSoftwareRendered, Quality } from "./quality";
import { Rings } from "./rings";

const SHARPEN_AFTER = 250; // ms at rest

/** The scene, drawn only while something in it changes. */
export class Stage {
  readonly camera: Camera;
  readonly discs: Discs;
  /** Where the fingers would go, before they come in. */
  readonly ghost: Discs;
  readonly rings = new Rings();
  readonly scene = new Scene();
  /** Whatever else glides, as the discs do. */
  readonly extras: { advance(seconds: number): boolean }[] = [];
  private readonly renderer: WebGLRenderer;
  private readonly quality: Quality;
  private readonly resizes = new ResizeObserver(() => this.measure());
  private request = 0;
  private sharpening?: number;
  private lastDrawn?: number;

  /** Throws where there is no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly frame: HTMLElement,
    set: DiscSet,
  ) {
    const software = isSoftwareRendered();
    const context = canvas.getContext("webgl2", { antialias: !software, alpha: false });
    if (!context) throw new Error("WebGL 2 is not available");
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearColor(new Color().setRGB(...NIGHT, SRGBColorSpace));
    this.quality = new Quality(software ? 0.7 : 2);
    this.camera = new Camera(clothRadius(set));
    this.discs = new Discs(set);
    this.ghost = new Discs(set, 0.6);
    this.scene.add(makeMat(set, software ? 1 : 8), this.rings, this.discs, this.ghost);
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.resizes.observe(canvas);
    this.resizes.observe(frame);
    this.measure();
  }

  redraw(): void {
    clearTimeout(this.sharpening);
    this.canvas.dataset.moving = "true";
    this.request ||= requestAnimationFrame((now) => this.animate(now));
  }

  /** For a canvas that is not on the page: draws at once, with nothing left on its way. */
  photograph(width: number, height: number): void {
    const picture = new DOMRect(0, 0, width, height);
    this.camera.fit(picture, picture);
    for (const part of [this.camera, this.discs]) part.advance(Number.POSITIVE_INFINITY);
    if (width !== this.canvas.width || height !== this.canvas.height)
      this.renderer.setSize(width, height, false);
    this.renderer.render(this.scene, this.camera.lens);
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.sharpening);
    this.resizes.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private measure(): void {
    const frame = this.frame.getBoundingClientRect();
    if (frame.width < 1 || frame.height < 1) return;
    this.camera.fit(this.canvas.getBoundingClientRect(), frame);
    this.redraw();
  }

  /** The frame, less what a dock that has grown into it covers. */
  private uncovered() {
    const { left, right, top, bottom } = this.frame.getBoundingClientRect();
    const dock = this.frame.parentElement?.querySelector(".dock")?.getBoundingClientRect();
    const isBelow = dock && dock.left < (left + right) / 2;
    return { left, right, top, bottom: isBelow ? Math.min(bottom, dock.top) : bottom };
  }

  private animate(now: number): void {
    const seconds = this.lastDrawn === undefined ? 1 / 60 : (now - this.lastDrawn) / 1000;
    this.quality.noteFrame(seconds);
    if (this.camera.sight.subject) this.camera.sight.free = this.uncovered();
    const parts = [this.camera, this.discs, this.ghost, ...this.extras];
    const moving = parts.filter((part) => part.advance(seconds)).length > 0;
    this.draw(this.quality.pixelRatio(true));
    this.request = 0;
    this.lastDrawn = moving ? now : undefined;
    if (moving) this.redraw();
    else this.rest();
  }

  private rest(): void {
    this.canvas.dataset.moving = "false";
    const full = this.quality.pixelRatio(false);
    if (full === this.quality.pixelRatio(true)) return;
    this.sharpening = setTimeout(() => this.draw(full), SHARPEN_AFTER);
  }

  private draw(pixelRatio: number): void {
    const { canvas, renderer } = this;
    const width = Math.max(1, Math.round(canvas.clientWidth * pixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * pixelRatio));
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    renderer.render(this.scene, this.camera.lens);
  }
}
