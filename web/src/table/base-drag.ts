import { signal } from "@preact/signals";
import type { Stack, View } from "../api/types";
import { type Spot, spotOf, within } from "../fingers/geometry";
import type { Room } from "../room/room";
import type { Camera, Pixel } from "./camera";
import { clothRadius } from "./mat";
import type { Drag } from "./pointer";

const CARRIED_AT = 6; // mm above the mat
const ABOVE_FINGER = 56; // px

/** A base on its way across the mat. It goes back if the server refuses the new spot. */
export class Carry {
  readonly spot = signal<Spot>({ x: 0, y: 0 });

  constructor(
    private readonly room: Room,
    private readonly view: View,
    private readonly base: Stack,
  ) {
    this.moveTo(spotOf(base));
  }

  moveTo(spot: Spot): void {
    const { x, y } = within(clothRadius(this.view.set), spot);
    this.spot.value = { x, y };
    const centre: Stack["centre"] = [x, y, this.base.centre[2] + CARRIED_AT];
    this.room.film.advance({ stacks: [{ ...this.base, centre }], gone: [] });
  }

  async end(completed: boolean): Promise<void> {
    const { room } = this;
    const [seat] = room.seatsThatMay("move_base");
    const [disc] = this.base.discs;
    const asked = completed && seat !== undefined && disc !== undefined;
    if (asked && (await room.act(seat, { type: "move_base", disc, ...this.spot.peek() }))) return;
    room.film.cutTo(room.view.peek()?.board ?? []);
  }
}

/** A finger carries the base a little ahead of itself, where it can be seen. */
export function baseDrag(carry: Carry, camera: Camera, from: Pixel, byFinger: boolean): Drag {
  const start = carry.spot.peek();
  const grabbed = camera.spotUnder(from) ?? start;
  return {
    move(_, to) {
      const under = camera.spotUnder({ x: to.x, y: to.y - (byFinger ? ABOVE_FINGER : 0) });
      if (!under) return;
      carry.moveTo({ x: start.x + under.x - grabbed.x, y: start.y + under.y - grabbed.y });
    },
    end: (completed) => carry.end(completed),
  };
}
