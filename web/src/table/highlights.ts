/** Which rings to draw: what can be used, what went wrong, and what the fingers feel. */

import type { Stack, View } from "../api/types";
import { supportsFor } from "../fingers/choose";
import { isCrowded } from "../fingers/crowding";
import type { Fingers } from "../fingers/fingers";
import { CENTRE, clamp, type Spot, spotOf, towards } from "../fingers/geometry";
import { aimOf, type Grip } from "../fingers/grip";
import { holdsLeaner } from "../fingers/handling";
import { type OtherMove, piecesFor } from "../fingers/other-moves";
import type { Room } from "../room/room";
import type { Cursor } from "./cursor";
import { movableBases } from "./movable-bases";
import type { Ring } from "./rings";

export function highlights(room: Room, fingers: Fingers, view: View): Ring[] {
  const grip = fingers.grip.value;
  if (grip && fingers.stage.value === "planning") {
    return [ring(view, aimOf(view.set, grip), fingers.lacksRoom(view, grip) ? "alarm" : "invite")];
  }
  if (grip) return cushionGlow(room, view, grip);
  if (room.playingClip.value || room.feel.value) return [];
  const warned = view.dot_warning ? [CENTRE] : [];
  const marks = [...(view.last?.marks ?? []), ...warned];
  return [
    ...usable(room, view, fingers.otherMove.value).map((stack) =>
      ring(view, spotOf(stack), "invite"),
    ),
    ...marks.map((spot) => ({ ...ring(view, spot, "alarm"), radius: 0.85 * view.set.diameter })),
  ];
}

/** A double ring, which no other mark has, round what the keyboard points at. */
export function cursorRings(view: View, cursor: Cursor): Ring[] {
  const [target, grip] = [cursor.target.value, cursor.grip.value];
  if (!target) return [];
  const spot = cursor.carried.value?.spot.value ?? spotOf(target.stack);
  const rings = [0.84, 0.92].map((size) => ({
    ...ring(view, spot, "ink"),
    radius: size * view.set.diameter,
    glow: 0,
  }));
  const crowded = grip && isCrowded(view, grip);
  return crowded ? [...rings, ring(view, aimOf(view.set, grip), "alarm")] : rings;
}

function ring(view: View, { x, y }: Spot, tone: Ring["tone"]): Ring {
  return { x, y, tone, radius: 0.68 * view.set.diameter, line: 0.85, glow: 0.25 };
}

function usable(room: Room, view: View, move: OtherMove | null): Stack[] {
  const turn = room.ownTurn.value;
  if (turn && move) return piecesFor(view, turn, move).flatMap((piece) => piece.stacks);
  if (turn?.duty === "lean") {
    return supportsFor(view, turn).filter(
      ({ discs }) => view.by_feel || holdsLeaner(view, discs.length),
    );
  }
  if (turn?.duty === "lift") {
    return view.board.flatMap((piece) => (piece.kind === "group" ? piece.stacks : []));
  }
  // From the film, so that a ring stays with a base that is being dragged.
  const movable = movableBases(room, view).map((piece) => piece.stacks[0]?.discs[0]);
  if (movable.length === 0) return [];
  return room.film.stacks.value.filter((stack) => movable.includes(stack.discs[0]));
}

function cushionGlow(room: Room, view: View, grip: Grip): Ring[] {
  const feel = room.feel.value;
  if (grip.kind !== "lean" || !feel || view.by_feel) return [];
  const reading = feel.gauge?.reading;
  const tone = reading === "leans" ? "floats" : reading === "farther" ? "alarm" : "invite";
  const gap = towards(grip.support, grip.bearing, 0.58 * grip.reach);
  const glow = 0.62 * clamp(feel.cushion, 0, 1) ** 1.5;
  return [
    { ...ring(view, grip.support, "invite"), line: 0.5, glow: 0 },
    { ...gap, tone, radius: 0.55 * view.set.diameter, line: 0, glow },
  ];
}
