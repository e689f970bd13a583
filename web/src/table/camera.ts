import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import {
  clamp,
  degrees,
  radians,
  type Spot,
  towards,
  turnBetween,
  within,
} from "../fingers/geometry";
import { reducedMotion } from "../motion";
import { Sight } from "./sight";

/** What is looked at and from where, with the millimetres to keep in sight either side of it. */
export interface Shot extends Spot {
  z: number;
  azimuth: number;
  elevation: number;
  halfWidth: number;
  halfHeight: number;
}

/** In CSS pixels from the top left of the window. */
export interface Pixel {
  x: number;
  y: number;
}

const EASING = 0.16; // s
const CLOSEST_ZOOM = 4;
const MAT = new Plane(new Vector3(0, 0, 1), 0);
const INTEREST_ZOOM = 1.55;

/** The player's own view of the whole mat, which a close-up borrows and gives back. */
export class Camera {
  readonly lens = new PerspectiveCamera(30, 1, 20, 6000);
  closeUp: Shot | null = null;
  /** Someone else's move, to draw a little nearer to. The player's own zoom comes first. */
  interest: Spot | null = null;
  readonly sight = new Sight();
  private own = { centre: { x: 0, y: 0 }, zoom: 1, azimuth: -90, raised: 0 };
  private shown?: Shot;
  private canvas = new DOMRect(0, 0, 1, 1);
  private frame = new DOMRect(0, 0, 1, 1);

  constructor(private readonly matRadius: number) {
    this.lens.up.set(0, 0, 1);
  }

  get azimuth(): number {
    return (this.shown ?? this.own).azimuth;
  }

  /** `frame` is the part of the canvas that the panels leave free. */
  fit(canvas: DOMRect, frame: DOMRect): void {
    this.canvas = canvas;
    this.frame = frame;
  }

  orbit(by: Pixel): void {
    this.own.azimuth -= 0.3 * by.x;
    this.own.raised = clamp(
      this.own.raised + 0.2 * by.y,
      14 - this.usualElevation,
      88 - this.usualElevation,
    );
  }

  /** Zoom, keeping what is under `about` in place. */
  zoom(factor: number, about: Pixel): void {
    this.interest = null;
    const { centre, zoom: before } = this.own;
    const zoom = clamp(before * factor, 1, CLOSEST_ZOOM);
    const fixed = this.spotUnder(about) ?? centre;
    const share = 1 - before / zoom;
    const moved = {
      x: centre.x + share * (fixed.x - centre.x),
      y: centre.y + share * (fixed.y - centre.y),
    };
    this.own = { ...this.own, zoom, centre: within(this.matRadius * (1 - 1 / zoom), moved) };
  }

  /** Slide the picture, if need be, so that what is held is clear of `finger`. */
  dodge(finger: Pixel): void {
    if (this.subjectPixel) this.sight.dodge(this.subjectPixel, finger);
  }

  /** Returns whether it still has some way to go. */
  advance(seconds: number): boolean {
    const goal = this.closeUp ?? this.overview();
    const shown = this.shown ?? goal;
    const share = reducedMotion.matches ? 1 : 1 - Math.exp(-seconds / EASING);
    const next = { ...goal };
    let left = 0;
    for (const name of Object.keys(goal) as (keyof Shot)[]) {
      const gap =
        name === "azimuth" ? turnBetween(shown[name], goal[name]) : goal[name] - shown[name];
      next[name] = goal[name] - gap * (1 - share);
      left = Math.max(left, Math.abs(gap * (1 - share)));
    }
    this.shown = left > 0.1 ? next : goal;
    this.take(this.shown);
    const toSlide = this.sight.advance(this.subjectPixel, 1 - (1 - share) ** 3);
    this.take(this.shown);
    return Math.max(left, toSlide) > 0.1;
  }

  project(x: number, y: number, z = 0): Pixel {
    const point = new Vector3(x, y, z).project(this.lens);
    const { left, top, width, height } = this.canvas;
    return { x: left + ((1 + point.x) * width) / 2, y: top + ((1 - point.y) * height) / 2 };
  }

  spotUnder(pixel: Pixel): Spot | null {
    const { left, top, width, height } = this.canvas;
    const point = new Vector2(
      (2 * (pixel.x - left)) / width - 1,
      1 - (2 * (pixel.y - top)) / height,
    );
    const caster = new Raycaster();
    caster.setFromCamera(point, this.lens);
    const hit = caster.ray.intersectPlane(MAT, new Vector3());
    return hit && { x: hit.x, y: hit.y };
  }

  private get subjectPixel(): Pixel | null {
    return this.sight.subject && this.project(...this.sight.subject);
  }

  /** A tall screen has room to look from higher up. */
  private get usualElevation(): number {
    return this.frame.width > 1.2 * this.frame.height ? 41 : 56;
  }

  private overview(): Shot {
    const { azimuth, raised } = this.own;
    const interest = this.own.zoom === 1 && this.interest;
    const { centre, zoom } = interest
      ? { centre: { x: 0.6 * interest.x, y: 0.6 * interest.y }, zoom: INTEREST_ZOOM }
      : this.own;
    const elevation = clamp(this.usualElevation + raised, 14, 88);
    const radius = this.matRadius / zoom;
    // Perspective makes the near half the larger, so look a little short of the centre.
    const target = towards(centre, azimuth, 0.2 * radius * Math.cos(radians(elevation)));
    const halfHeight = radius * (0.06 + Math.sin(radians(elevation)));
    return { ...target, z: 0, azimuth, elevation, halfWidth: radius, halfHeight };
  }

  private take(shot: Shot): void {
    const { lens, canvas, frame } = this;
    const slid = this.sight.shown;
    const focal = 1.7 * Math.min(frame.width, 1.4 * frame.height); // px
    const range =
      2 * focal * Math.max(shot.halfWidth / frame.width, shot.halfHeight / frame.height);
    const elevation = radians(shot.elevation);
    const foot = towards(shot, shot.azimuth, range * Math.cos(elevation));
    lens.position.set(foot.x, foot.y, shot.z + range * Math.sin(elevation));
    lens.lookAt(shot.x, shot.y, shot.z);
    lens.fov = 2 * degrees(Math.atan(canvas.height / 2 / focal));
    const shiftX = canvas.x + canvas.width / 2 - (frame.x + frame.width / 2) - slid.x;
    const shiftY = canvas.y + canvas.height / 2 - (frame.y + frame.height / 2) - slid.y;
    lens.setViewOffset(canvas.width, canvas.height, shiftX, shiftY, canvas.width, canvas.height);
    lens.updateMatrixWorld();
  }
}
