import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fingers } from "../../fingers/fingers";
import type { Room } from "../../room/room";

interface Props {
  /** Names what is asked of someone at this screen; null while nothing is. */
  prompt: string | null;
  children: ComponentChildren;
}

/** Each new prompt takes the focus, unless the keys are on the table, where it is answered. */
export function DockWords({ prompt, children }: Props) {
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (prompt === null || document.activeElement?.matches(".table:focus-visible")) return;
    words.current?.focus({ preventScroll: true });
  }, [prompt]);
  return (
    <div ref={words} class="dock-words" tabIndex={-1} aria-live="polite">
      {children}
    </div>
  );
}

/** It changes with each try, and whenever the dock's buttons give way to others. */
export function promptOf(room: Room, fingers: Fingers): string | null {
  const turn = room.ownTurn.value;
  if (!turn) return null;
  const holding = fingers.grip.value?.kind ?? fingers.otherMove.value;
  return [turn.number, turn.duty, turn.tries_left, holding].join();
}
