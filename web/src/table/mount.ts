import { effect } from "@preact/signals";
import type { DiscSet } from "../api/types";
import { stackAt } from "../hand/geometry";
import { aimOf } from "../hand/grip";
import type { Hand } from "../hand/hand";
import type { Room } from "../room/room";
import { closeUpOf } from "./close-up";
import { Controls } from "./controls";
import { highlights } from "./highlights";
import { watchKeys } from "./keys";
import { watchPointer } from "./pointer";
import { Stage } from "./stage";

const LINGER = 900; // ms that a close-up stays on the result

export interface Mounting {
  canvas: HTMLCanvasElement;
  frame: HTMLElement;
  set: DiscSet;
  room: Room;
  hand: Hand;
}

/** Show a room on a canvas and take its input, until the function returned is called. */
export function mountTable({ canvas, frame, set, room, hand }: Mounting): () => void {
  const stage = new Stage(canvas, frame, set);
  const controls = new Controls(room, hand, stage, canvas);
  const listening = new AbortController();
  watchPointer(canvas, controls, listening.signal);
  watchKeys(hand, controls, listening.signal);
  // For scripts that look and point at the mat, as the browser tests do.
  Object.assign(canvas, {
    project: stage.camera.project.bind(stage.camera),
    discs: () => stage.discs.centres(),
  });

  function showDiscs() {
    const stacks = room.film.stacks.value;
    stage.discs.show(hand.forecast.value?.over(stacks) ?? stacks);
    stage.redraw();
  }

  function showRings() {
    const view = room.view.value;
    stage.rings.show(view ? highlights(room, hand, view) : []);
    stage.redraw();
  }

  function showPlan() {
    const [grip, colour] = [hand.grip.value, hand.colour.value];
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

  const stops = [showDiscs, showRings, showPlan, followHand].map((show) => effect(show));
  return () => {
    for (const stop of stops) stop();
    listening.abort();
    stage.dispose();
  };
}
