import { effect } from "@preact/signals";
import type { DiscSet } from "../api/types";
import type { Room } from "../room/room";
import type { Stage } from "../table/stage";
import { overlaysOf } from "./overlays";

/** Draw a room's aids on a stage, until the function returned is called. */
export function showAids(stage: Pick<Stage, "scene" | "redraw">, room: Room, set: DiscSet) {
  const overlays = overlaysOf(room);
  let [fetched, stopped] = [false, false];
  let stopDrawing = () => {};
  // The drawing code is fetched only once there is something to draw.
  const stopWaiting = effect(() => {
    const { field, leans, risks, hint } = overlays;
    if (fetched || ![field, leans, risks, hint].some((each) => each.value)) return;
    fetched = true;
    void import("./layer").then(({ drawAids }) => {
      if (!stopped) stopDrawing = drawAids(stage, room, overlays, set);
    });
  });
  return () => {
    stopped = true;
    stopWaiting();
    stopDrawing();
  };
}
