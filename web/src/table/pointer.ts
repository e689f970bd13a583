import type { Pixel } from "./camera";

const TAP_SLACK = 7; // px that a tap may wander

export interface Drag {
  move(by: Pixel, to: Pixel): void;
  end?(completed: boolean): void;
}

export interface PointerListener {
  tap(at: Pixel): void;
  drag(from: Pixel, byFinger: boolean): Drag;
  pinch(factor: number, about: Pixel): void;
  wheel(notches: number, at: Pixel): void;
  hover(at: Pixel): void;
}

const pixelOf = (event: MouseEvent): Pixel => ({ x: event.clientX, y: event.clientY });
const apart = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);

/** Sorts a mouse's or fingers' events into taps, drags and pinches, until `signal` aborts. */
export function watchPointer(surface: HTMLElement, listener: PointerListener, signal: AbortSignal) {
  const pressed = new Map<number, Pixel>();
  let drag: Drag | undefined;
  let pinched = false;

  function down(event: PointerEvent) {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    pinched = pressed.size > 1;
    drag?.end?.(false);
    drag = undefined;
  }

  function move(event: PointerEvent) {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from) return listener.hover(to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      listener.pinch(apart(to, other) / (apart(from, other) || 1), middle);
    } else if (!pinched) {
      if (!drag && apart(from, to) < TAP_SLACK) return;
      drag ??= listener.drag(from, event.pointerType === "touch");
      drag.move({ x: to.x - from.x, y: to.y - from.y }, to);
    }
    pressed.set(event.pointerId, to);
  }

  function up(event: PointerEvent) {
    const completed = event.type === "pointerup";
    // A busy browser may drop the last moves of a quick drag.
    if (drag && completed) move(event);
    if (!pressed.delete(event.pointerId)) return;
    if (drag) drag.end?.(completed);
    else if (completed && !pinched) listener.tap(pixelOf(event));
    drag = undefined;
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
    listener.wheel(event.deltaY / perNotch, pixelOf(event));
  }

  surface.addEventListener("pointerdown", down, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerup", up, { signal });
  surface.addEventListener("pointercancel", up, { signal });
  // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  const forbidFling = (event: TouchEvent) => event.cancelable && event.preventDefault();
  surface.addEventListener("touchmove", forbidFling, { signal, passive: false });
  surface.addEventListener("wheel", wheel, { signal, passive: false });
}
