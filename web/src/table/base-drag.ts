import type { Stack, View } from "../api/types";
import { spotOf, within } from "../hand/geometry";
import type { Room } from "../room/room";
import type { Camera, Pixel } from "./camera";
import { clothRadius } from "./mat";
import type { Drag } from "./pointer";

const CARRIED_AT = 6; // mm above the mat

/** Carry a base across the mat. It goes back if the server refuses the new spot. */
export function baseDrag(room: Room, view: View, camera: Camera, base: Stack, from: Pixel): Drag {
  const start = spotOf(base);
  const grabbed = camera.spotUnder(from) ?? start;
  let spot = start;
  return {
    move(_, to) {
      const under = camera.spotUnder(to);
      if (!under) return;
      const carried = { x: start.x + under.x - grabbed.x, y: start.y + under.y - grabbed.y };
      spot = within(clothRadius(view.set), carried);
      const centre: Stack["centre"] = [spot.x, spot.y, base.centre[2] + CARRIED_AT];
      room.film.advance({ stacks: [{ ...base, centre }], gone: [] });
    },
    async end(completed) {
      const [seat] = room.seatsThatMay("move_base");
      const [disc] = base.discs;
      const asked = completed && seat !== undefined && disc !== undefined;
      if (asked && (await room.act(seat, { type: "move_base", disc, ...spot }))) return;
      room.film.cutTo(room.view.peek()?.board ?? []);
    },
  };
}
