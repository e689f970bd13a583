import type { Stack, Turn, View } from "../api/types";
import { convertOf, leanNear, leanOn, supportsFor } from "../fingers/choose";
import { isCrowded } from "../fingers/crowding";
import type { Fingers, Side } from "../fingers/fingers";
import type { Grip } from "../fingers/grip";
import { gripFor, type OtherMove, piecesFor } from "../fingers/other-moves";
import { giveOf } from "../fingers/touch";
import { t } from "../i18n";
import type { Room } from "../room/room";
import { announce, dismiss } from "../ui/Toast";
import { baseDrag, Carry } from "./base-drag";
import type { Pixel } from "./camera";
import { nearerSide } from "./close-up";
import { movableBases } from "./movable-bases";
import { pieceAt } from "./picking";
import type { Drag, PointerListener } from "./pointer";
import type { Stage } from "./stage";
import { dragged, wheeled } from "./steering";

const GENEROUS = 2; // disc radii, where nothing else could be meant

/** What a tap or a drag on the table means at this point in the game. */
export class Controls implements PointerListener {
  private lifting = false;

  constructor(
    private readonly room: Room,
    private readonly fingers: Fingers,
    private readonly stage: Stage,
    private readonly surface: HTMLElement,
  ) {}

  tap(at: Pixel): void {
    if (this.room.slowMotion.skip()) return;
    const [view, turn] = [this.room.view.peek(), this.room.ownTurn.peek()];
    if (!view || !turn || this.fingers.stage.peek() !== "planning") return;
    dismiss();
    const move = this.fingers.otherMove.peek();
    if (move) this.tapFor(move, view, turn, at);
    else if (turn.duty === "lift") this.tapToLift(view, at);
    else if (turn.duty === "lean") this.tapToLean(view, turn, at);
    else {
      const spot = this.stage.camera.spotUnder(at);
      if (spot) this.fingers.plan({ kind: "place", spot });
    }
  }

  drag(from: Pixel, byFinger: boolean): Drag {
    const { camera } = this.stage;
    this.room.slowMotion.skip();
    if (this.fingers.grip.peek()) {
      return {
        move: (by, to) => {
          this.nudge(by);
          if (byFinger) this.keepInSight(to);
        },
      };
    }
    const view = this.room.view.peek();
    const base = view && pieceAt(camera, view.set, movableBases(this.room, view), from, 1.5);
    if (view && base) {
      return baseDrag(new Carry(this.room, view, base.stack), camera, from, byFinger);
    }
    return { move: (by) => this.orbit(by) };
  }

  orbit(by: Pixel): void {
    this.stage.camera.orbit(by);
    this.stage.redraw();
  }

  nudge(by: Pixel): void {
    const grip = this.fingers.grip.peek();
    if (!grip || !this.fingers.steerable.peek()) return;
    const isFelt = grip.kind === "lean" && this.room.view.peek()?.by_feel;
    const x = by.x * giveOf(isFelt ? (this.room.feel.peek()?.cushion ?? 0) : 0);
    this.fingers.steer(dragged(grip, { ...by, x }, this.fingers.side, this.stage.camera.azimuth));
  }

  pinch(factor: number, about: Pixel): void {
    if (this.stage.camera.closeUp) return;
    this.stage.camera.zoom(factor, about);
    this.stage.redraw();
  }

  wheel(notches: number, at: Pixel): void {
    const grip = this.fingers.grip.peek();
    if (!grip || grip.kind === "place") this.pinch(1.15 ** -notches, at);
    else if (this.fingers.steerable.peek()) this.fingers.steer(wheeled(grip, notches));
  }

  hover(at: Pixel): void {
    const [view, turn] = [this.room.view.peek(), this.room.ownTurn.peek()];
    if (!view) return;
    const base = pieceAt(this.stage.camera, view.set, movableBases(this.room, view), at, 1.5);
    const idle = turn ? "pointer" : "";
    this.surface.style.cursor = base || this.fingers.grip.peek() ? "move" : idle;
  }

  /** The fingers come in at once only where that is safe, so a slip of a tap does no harm. */
  take(view: View, grip: Grip, side: Side = nearerSide(grip, this.stage.camera.azimuth)): void {
    this.fingers.plan(grip, side);
    // By feel every lean waits, or the waiting itself would tell where there is room.
    const waits = grip.kind === "lean" && (view.by_feel || isCrowded(view, grip));
    if (!waits && grip.kind !== "drop") this.fingers.bringIn();
  }

  async lift({ discs: [disc] }: Stack): Promise<void> {
    const turn = this.room.ownTurn.peek();
    if (!turn || disc === undefined || this.lifting) return;
    this.lifting = true;
    await this.room.act(turn.seat, { type: "lift", disc });
    this.lifting = false;
  }

  private keepInSight(finger: Pixel): void {
    this.stage.camera.dodge(finger);
    this.stage.redraw();
  }

  private tapFor(move: OtherMove, view: View, turn: Turn, at: Pixel): void {
    const hit = pieceAt(this.stage.camera, view.set, piecesFor(view, turn, move), at, GENEROUS);
    if (hit) this.take(view, gripFor(view, turn, move, hit.piece, hit.stack));
    else announce(t(`moves.${move}.where`));
  }

  private tapToLift(view: View, at: Pixel): void {
    const groups = view.board.filter((piece) => piece.kind === "group");
    const hit = pieceAt(this.stage.camera, view.set, groups, at, GENEROUS);
    if (hit) void this.lift(hit.stack);
    else announce(t("play.astray.lift"));
  }

  private tapToLean(view: View, turn: Turn, at: Pixel): void {
    const { camera } = this.stage;
    const supports = supportsFor(view, turn);
    const hit = pieceAt(camera, view.set, view.board, at);
    const spot = hit ? null : camera.spotUnder(at);
    const beside = spot && leanNear(view, supports, spot);
    if (hit?.piece.kind === "leaner") this.take(view, convertOf(view, turn, hit.piece, hit.stack));
    else if (hit && supports.includes(hit.stack)) this.take(view, leanOn(view, hit.stack));
    else if (beside) this.take(view, beside);
    else announce(t(`play.astray.${turn.colour}`));
  }
}
