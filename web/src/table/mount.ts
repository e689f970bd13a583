import { effect } from "@preact/signals";
import { showAids } from "../aids";
import type { DiscSet } from "../api/types";
import type { Fingers } from "../fingers/fingers";
import { stackAt } from "../fingers/geometry";
import { aimOf } from "../fingers/grip";
import type { Room } from "../room/room";
import { Controls } from "./controls";
import { Cursor } from "./cursor";
import { direct } from "./direction";
import { cursorRings, highlights } from "./highlights";
import { Keys } from "./keys";
import { watchPointer } from "./pointer";
import { Stage } from "./stage";

export interface Mounting {
  canvas: HTMLCanvasElement;
  frame: HTMLElement;
  set: DiscSet;
  room: Room;
  fingers: Fingers;
  cursor?: Cursor;
}

/** Show a room on a canvas and take its input, until the function returned is called. */
export function mountTable(mounting: Mounting): () => void {
  const { canvas, frame, set, room, fingers, cursor = new Cursor(room, fingers) } = mounting;
  const stage = new Stage(canvas, frame, set);
  const controls = new Controls(room, fingers, stage, canvas);
  const listening = new AbortController();
  watchPointer(canvas, controls, listening.signal);
  new Keys(room, fingers, cursor, controls, stage, canvas).watch(listening.signal);
  canvas.addEventListener("pointerdown", () => cursor.clear(), { signal: listening.signal });
  // For scripts that look and point at the mat, as the browser tests do.
  Object.assign(canvas, {
    project: stage.camera.project.bind(stage.camera),
    discs: () => stage.discs.centres(),
    aiming: () => ({
      centre: cursor.target.peek()?.stack.centre,
      grip: fingers.grip.peek() ?? cursor.grip.peek(),
    }),
  });

  function showDiscs() {
    const stacks = room.slowMotion.look.value ?? room.film.stacks.value;
    stage.discs.show(fingers.forecast.value?.over(stacks) ?? stacks);
    stage.redraw();
  }

  function showRings() {
    const view = room.view.value;
    const shown = view && !room.slowMotion.playing.value;
    stage.rings.show(
      shown ? [...highlights(room, fingers, view), ...cursorRings(view, cursor)] : [],
    );
    stage.redraw();
  }

  function showPlan() {
    const [grip, colour] = [fingers.grip.value ?? cursor.grip.value, fingers.colour.value];
    const count = room.view.value?.turn?.lifted || 1;
    const planned = grip && colour && fingers.stage.value === "planning";
    stage.ghost.show(planned ? [stackAt(set, aimOf(set, grip), count, colour)] : []);
    stage.redraw();
  }

  /** A choice made with the keys lasts for one try. */
  function resetCursor() {
    if (fingers.stage.value === "done") cursor.clear();
    if (cursor.target.value?.use !== "move") cursor.carried.value = null;
  }

  const stops = [showDiscs, showRings, showPlan, resetCursor].map((show) => effect(show));
  stops.push(...direct(stage, canvas, set, { room, fingers }), showAids(stage, room, set));
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    stage.dispose();
  };
}
