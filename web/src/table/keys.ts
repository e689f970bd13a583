import { firstSpot } from "../fingers/crowding";
import type { Fingers } from "../fingers/fingers";
import type { Room } from "../room/room";
import { dismiss } from "../ui/Toast";
import { Carry } from "./base-drag";
import type { Pixel } from "./camera";
import type { Controls } from "./controls";
import type { Cursor } from "./cursor";
import type { Stage } from "./stage";
import { slid } from "./steering";

// In pixels of the drag that one press stands for.
const STEP = 8;
const STRIDE = 32;

const ARROWS: Record<string, Pixel> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In notches of the wheel. On many keyboards + shares its key with =. */
const WHEEL: Record<string, number> = { "+": -1, "=": -1, "-": 1, PageUp: -1, PageDown: 1 };

const TYPED_IN = "input:not([type=checkbox], [type=file]), select, textarea";
const PRESSED = "button, a, summary, input:not([type=range])";

/** What a key means at this point in the game: the arrows aim, Space goes on, Escape backs out. */
export class Keys {
  constructor(
    private readonly room: Room,
    private readonly fingers: Fingers,
    private readonly cursor: Cursor,
    private readonly controls: Controls,
    private readonly stage: Stage,
    private readonly surface: HTMLElement,
  ) {}

  /** Listen until `signal` aborts. The table need not have the focus: an arrow gives it. */
  watch(signal: AbortSignal): void {
    addEventListener("keydown", (event) => this.handle(event) && event.preventDefault(), {
      signal,
    });
  }

  /** Returns whether the key was for the table. */
  private handle({ key, target, repeat, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent) {
    if (ctrlKey || altKey || metaKey || document.querySelector("dialog[open]")) return false;
    const focused = target instanceof Element ? target : document.body;
    const [arrow, notches] = [ARROWS[key], WHEEL[key]];
    const skips = key === "Escape" || arrow || (key === " " && !focused.matches(PRESSED));
    if (skips && this.room.slowMotion.skip()) return true;
    // With nothing to do on the table, keys are left to scroll whatever else is on the screen.
    if (focused !== this.surface && !this.isBusy) return false;
    if (key === "Escape") this.backOut();
    else if (key === " " || key === "Enter") {
      if (focused.matches(PRESSED) || focused.matches("textarea, select")) return false;
      if (!repeat) this.proceed();
    } else if (focused.matches(TYPED_IN)) return false;
    else if (key.toLowerCase() === "m") this.listMoves();
    else if (arrow) this.aim(arrow, shiftKey);
    else if (notches) this.controls.wheel(notches, this.focalPoint());
    else return false;
    return true;
  }

  private get isBusy(): boolean {
    return this.room.ownTurn.peek() !== null || this.cursor.targets.peek().length > 0;
  }

  private aim(arrow: Pixel, far: boolean): void {
    const { cursor, stage } = this;
    const by = { x: arrow.x * (far ? STRIDE : STEP), y: arrow.y * (far ? STRIDE : STEP) };
    const carried = cursor.carried.peek();
    this.surface.focus({ preventScroll: true });
    if (this.fingers.grip.peek()) this.controls.nudge(by);
    else if (carried) carried.moveTo(slid(carried.spot.peek(), by, stage.camera.azimuth));
    else if (far) this.controls.orbit(by);
    else if (cursor.targets.peek().length === 0) this.offerSpot();
    else if (arrow.x) cursor.step(arrow.x);
    else cursor.goRound(arrow.y);
  }

  private proceed(): void {
    const { cursor, room } = this;
    const [view, target, grip] = [room.view.peek(), cursor.target.peek(), cursor.grip.peek()];
    dismiss();
    if (this.fingers.grip.peek()) this.fingers.proceed();
    else if (cursor.carried.peek()) this.putDown(true);
    else if (!view || !target) this.aim({ x: 1, y: 0 }, false);
    else if (target.use === "move") cursor.carried.value = new Carry(room, view, target.stack);
    else if (target.use === "lift") void this.controls.lift(target.stack);
    // Always from the same side, so that → is "nearer" for someone who cannot see the screen.
    else if (grip) this.controls.take(view, grip, 1);
  }

  private backOut(): void {
    if (this.fingers.grip.peek()) this.fingers.backOut();
    else if (this.cursor.carried.peek()) this.putDown(false);
    else if (this.fingers.otherMove.peek()) this.fingers.otherMove.value = null;
    else this.cursor.clear();
  }

  private listMoves(): void {
    this.fingers.listsMoves.value = this.room.ownTurn.peek() !== null && !this.fingers.grip.peek();
  }

  private putDown(completed: boolean): void {
    void this.cursor.carried.peek()?.end(completed);
    this.cursor.carried.value = null;
  }

  private offerSpot(): void {
    const [view, duty] = [this.room.view.peek(), this.room.ownTurn.peek()?.duty];
    if (view && (duty === "set_down" || duty === "lay_base")) {
      this.fingers.plan({ kind: "place", spot: firstSpot(view) });
    }
  }

  private focalPoint(): Pixel {
    const [x, y, z] = this.cursor.target.peek()?.stack.centre ?? [0, 0, 0];
    return this.stage.camera.project(x, y, z);
  }
}
