import { effect } from "@preact/signals";
import type { DiscSet } from "../api/types";
import { stackAt } from "../hand/geometry";
import { aimOf } from "../hand/grip";
import type { Hand } from "../hand/hand";
import type { Room } from "../room/room";
import { closeUpOf } from "./close-up";
import { Controls } from "./controls";
import { Cursor } from "./cursor";
import { cursorRings, highlights } from "./highlights";
import { Keys } from "./keys";
import { watchPointer } from "./pointer";
import { Stage } from "./stage";

const LINGER = 900; // ms that a close-up stays on the result

export interface Mounting {
  canvas: HTMLCanvasElement;
  frame: HTMLElement;
  set: DiscSet;
  room: Room;
  hand: Hand;
  cursor?: Cursor;
}

/** Show a room on a canvas and take its input, until the function returned is called. */
export function mountTable(mounting: Mounting): () => void {
  const { canvas, frame, set, room, hand, cursor = new Cursor(room, hand) } = mounting;
  const stage = new Stage(canvas, frame, set);
  const controls = new Controls(room, hand, stage, canvas);
  const listening = new AbortController();
  watchPointer(canvas, controls, listening.signal);
  new Keys(room, hand, cursor, controls, stage, canvas).watch(listening.signal);
  canvas.addEventListener("pointerdown", () => cursor.clear(), { signal: listening.signal });
  // For scripts that look and point at the mat, as the browser tests do.
  Object.assign(canvas, {
    project: stage.camera.project.bind(stage.camera),
    discs: () => stage.discs.centres(),
    aiming: () => ({
      centre: cursor.target.peek()?.stack.centre,
      grip: hand.grip.peek() ?? cursor.grip.peek(),
    }),
  });

  function showDiscs() {
    const stacks = room.film.stacks.value;
    stage.discs.show(hand.forecast.value?.over(stacks) ?? stacks);
    stage.redraw();
  }

  function showRings() {
    const view = room.view.value;
    stage.rings.show(view ? [...highlights(room, hand, view), ...cursorRings(view, cursor)] : []);
    stage.redraw();
  }

  function showPlan() {
    const [grip, colour] = [hand.grip.value ?? cursor.grip.value, hand.colour.value];
    const count = room.view.value?.turn?.lifted || 1;
    const planned = grip && colour && hand.stage.value === "planning";
    stage.ghost.show(planned ? [stackAt(set, aimOf(set, grip), count, colour)] : []);
    stage.redraw();
  }

  function followHand() {
    const grip = hand.grip.value;
    const look = () => {
      stage.camera.closeUp =
        grip && grip.kind !== "place" ? closeUpOf(set, grip, controls.side) : null;
      canvas.dataset.shot = stage.camera.closeUp ? "close" : "wide";
      stage.redraw();
    };
    if (grip || !stage.camera.closeUp) return look();
    const timer = setTimeout(look, LINGER);
    return () => clearTimeout(timer);
  }

  /** A choice made with the keys lasts for one try. */
  function resetCursor() {
    if (hand.stage.value === "done") cursor.clear();
    if (cursor.target.value?.use !== "move") cursor.carried.value = null;
  }

  const stops = [showDiscs, showRings, showPlan, followHand, resetCursor].map((show) =>
    effect(show),
  );
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    stage.dispose();
  };
}
