import type { Hand } from "../hand/hand";
import type { Pixel } from "./camera";
import type { Controls } from "./controls";

const STEP = 8; // px of drag that one press stands for
const ARROWS: Record<string, Pixel> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

/** While something is held: arrows steer, Space goes on, Escape backs out. */
export function watchKeys(hand: Hand, controls: Controls, signal: AbortSignal): void {
  function pressed(event: KeyboardEvent) {
    if (!hand.grip.peek() || document.querySelector("dialog[open]")) return;
    const focused = event.target instanceof Element ? event.target : document.body;
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") hand.backOut();
    else if (arrow && !focused.matches("input")) controls.nudge(arrow);
    else if (event.key === " " && !focused.matches("button, [type=radio]")) {
      if (!event.repeat) hand.proceed();
    } else return;
    event.preventDefault();
  }
  addEventListener("keydown", pressed, { signal });
}
