import type { Stack } from "../api/types";
import { clamp, distance, type Spot as Pixel } from "../fingers/geometry";

// In pixels, from the middle of what is held.
const FINGER_ROOM = 90;
const EDGE_ROOM = 40;

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Slides the picture, so that neither a panel, an edge nor a finger hides what is held. */
export class Sight {
  /** How far the picture is slid now. */
  shown: Pixel = { x: 0, y: 0 };
  subject: Stack["centre"] | null = null;
  /** The part of the window that no panel covers. */
  free: Box = { left: 0, right: 0, top: 0, bottom: 0 };
  private wanted: Pixel = { x: 0, y: 0 };

  follow(subject: Stack["centre"] | null): void {
    this.subject = subject;
    if (!subject) this.wanted = { x: 0, y: 0 };
  }

  /** `at` is where the subject is drawn now. */
  dodge(at: Pixel, finger: Pixel): void {
    const coming = this.destinationOf(at);
    if (distance(coming, finger) >= FINGER_ROOM) return;
    // Upwards if there is room, as the rest of the hand is below the fingertip.
    const above = finger.y - FINGER_ROOM;
    const y = above > this.free.top + EDGE_ROOM / 2 ? above : finger.y + FINGER_ROOM;
    this.wanted = { x: this.wanted.x, y: this.wanted.y + y - coming.y };
  }

  /** Cover a share of the way. Returns how many pixels are left. */
  advance(at: Pixel | null, share: number): number {
    const goal = at ? this.withinBounds(at) : this.wanted;
    const step = (from: number, to: number) => to + (from - to) * (1 - share);
    this.shown = { x: step(this.shown.x, goal.x), y: step(this.shown.y, goal.y) };
    return distance(this.shown, goal);
  }

  private destinationOf(at: Pixel): Pixel {
    return { x: at.x - this.shown.x + this.wanted.x, y: at.y - this.shown.y + this.wanted.y };
  }

  private withinBounds(at: Pixel): Pixel {
    const [{ x, y }, { left, right, top, bottom }] = [this.destinationOf(at), this.free];
    return {
      x: this.wanted.x + clamp(x, left + EDGE_ROOM, right - EDGE_ROOM) - x,
      y: this.wanted.y + clamp(y, top + EDGE_ROOM / 2, bottom - EDGE_ROOM) - y,
    };
  }
}
