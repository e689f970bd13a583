/** Where the camera looks of its own accord. Between these shots it is the player's. */

import { computed, effect } from "@preact/signals";
import type { DiscSet } from "../api/types";
import type { Fingers } from "../fingers/fingers";
import { spotOf } from "../fingers/geometry";
import { reducedMotion } from "../motion";
import { pace } from "../room/pace";
import type { Room } from "../room/room";
import type { Shot } from "./camera";
import { closeUpOf, shotOfAll, subjectOf } from "./close-up";
import type { Stage } from "./stage";

const LINGER = 900; // ms that the camera stays on a result

/** Returns the functions that stop it. */
export function direct(
  stage: Stage,
  canvas: HTMLElement,
  set: DiscSet,
  { room, fingers }: { room: Room; fingers: Fingers },
): (() => void)[] {
  const { camera } = stage;

  function cutTo(shot: Shot | null) {
    camera.closeUp = shot;
    canvas.dataset.shot = shot ? "close" : "wide";
    stage.redraw();
  }

  let wasReplaying = false;
  function followAction() {
    const { replay, playing } = room.slowMotion;
    const [grip, action] = [fingers.grip.value, playing.value && replay.peek()?.action];
    const lingers = camera.closeUp && !wasReplaying;
    wasReplaying = Boolean(action);
    camera.sight.follow(grip && !action ? subjectOf(set, grip) : null);
    if (action && action.length > 0) return cutTo(shotOfAll(set, action, camera.azimuth));
    if (grip) return cutTo(closeUpOf(set, grip, fingers.side, camera.azimuth));
    if (!lingers) return cutTo(null);
    stage.redraw();
    const timer = setTimeout(() => cutTo(null), LINGER);
    return () => clearTimeout(timer);
  }

  /** What someone else has brought over the mat. */
  const visitor = computed(() => {
    if (!room.isInMotion.value || fingers.grip.value) return undefined;
    const known = room.view.value?.board.flatMap(({ stacks }) => stacks.flatMap((s) => s.discs));
    // The red disc, number 0, arrives by a toss that needs the whole mat in sight.
    return room.film.stacks.value.find(({ discs }) => discs.every((n) => n && !known?.includes(n)));
  });
  const hasVisitor = computed(() => visitor.value !== undefined);

  function followOthers() {
    const stack = hasVisitor.value && visitor.peek();
    const look = () => {
      const watchable = stack && pace.peek() === "normal" && !reducedMotion.matches;
      camera.interest = watchable ? spotOf(stack) : null;
      stage.redraw();
    };
    // One's own turn does not wait for the camera.
    if (stack || !camera.interest || room.ownTurn.value) return look();
    const timer = setTimeout(look, LINGER);
    return () => clearTimeout(timer);
  }

  return [effect(followAction), effect(followOthers)];
}
