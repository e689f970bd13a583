import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { Group } from "three";
import type { DiscSet } from "../api/types";
import type { Room } from "../room/room";
import { Discs } from "../table/discs";
import type { Stage } from "../table/stage";
import { type Drawing, drawArrow, drawField, drawLeans, drawRisks } from "./drawings";
import type { Overlays } from "./overlays";

/** The stage is asked for a frame only when an overlay comes or goes. */
export function drawAids(
  stage: Pick<Stage, "scene" | "redraw">,
  room: Room,
  overlays: Overlays,
  set: DiscSet,
): () => void {
  const layer = new Group();
  stage.scene.add(layer);

  function keep<T>(answer: ReadonlySignal<T | undefined>, draw: (answer: T) => Drawing) {
    return effect(() => {
      if (!answer.value) return;
      const { object, dispose } = draw(answer.value);
      layer.add(object);
      stage.redraw();
      return () => {
        layer.remove(object);
        dispose();
        stage.redraw();
      };
    });
  }

  // A held disc is a magnet too, and these were worked out without it.
  const atRest = <T>(answer: ReadonlySignal<T>) =>
    computed(() => (room.feel.value ? undefined : answer.value));

  const ghost = new Discs(set, 0.65);
  const stops = [
    keep(atRest(overlays.field), drawField),
    keep(atRest(overlays.risks), (risks) => drawRisks(set, risks)),
    keep(overlays.leans, drawLeans),
    keep(atRest(overlays.hint), (hint) => drawArrow(set, hint)),
    keep(overlays.hint, ({ kind, stacks }) => {
      ghost.show(kind === "lift" ? [] : stacks);
      return { object: ghost, dispose: () => ghost.show([]) };
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    stage.scene.remove(layer);
  };
}
