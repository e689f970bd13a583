import type { Aim, DiscSet, Feel } from "../api/types";
import { aimOf, eased, type Grip } from "./grip";

const DESCENT = 4; // mm a frame, over the last diameter
const ARRIVED = 1.5; // mm
/** Frames to wait for fingers that the magnets keep from arriving. */
const PATIENCE = 25;
const STEADY = 3;

/** The path of one gesture: straight down from on high, slowly at the end, then as steered. */
export class Approach {
  /** Whether the server's fingers have come down to the first aim, and go on from there. */
  descending = false;
  private clearance: number;
  private waited = 0;
  private stillFrames = 0;
  private lastHeight = Number.POSITIVE_INFINITY;

  constructor(
    private readonly set: DiscSet,
    private grip: Grip,
  ) {
    this.clearance = "height" in grip ? 0 : set.diameter;
  }

  get aim(): Aim {
    const aim = aimOf(this.set, this.grip);
    return { ...aim, height: aim.height + this.clearance };
  }

  /** Whether the fingers have got to where they were asked, and stopped. */
  get settled(): boolean {
    const down = this.lastHeight < this.aim.height + ARRIVED;
    return this.stillFrames >= (down ? STEADY : PATIENCE);
  }

  /** Go on by one of the server's frames. */
  advance(wanted: Grip, feel: Feel): void {
    const before = this.aim;
    this.lastHeight = feel.height;
    this.descending ||= feel.height < before.height + DESCENT || ++this.waited > PATIENCE;
    if (this.descending) this.clearance = Math.max(0, this.clearance - DESCENT);
    if (this.clearance === 0) this.grip = eased(this.grip, wanted);
    this.stillFrames = this.descending && sameAim(before, this.aim) ? this.stillFrames + 1 : 0;
  }

  /** Steer on with no news from the server. Returns whether the aim has changed. */
  coast(wanted: Grip): boolean {
    const before = this.aim;
    if (this.descending && this.clearance === 0) this.grip = eased(this.grip, wanted);
    if (sameAim(before, this.aim)) return false;
    this.stillFrames = 0;
    return true;
  }
}

export function sameAim(a: Aim, b: Aim): boolean {
  const numbers = ["x", "y", "height", "tilt", "heading"] as const;
  return numbers.every((name) => Math.abs(a[name] - b[name]) < 0.01);
}
