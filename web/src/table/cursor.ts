import { computed, signal } from "@preact/signals";
import type { Piece, Stack, View } from "../api/types";
import { convertOf, leanFrom, leanOn, supportsFor } from "../fingers/choose";
import { roomFor } from "../fingers/crowding";
import type { Fingers } from "../fingers/fingers";
import { bearingTo, CENTRE, spotOf } from "../fingers/geometry";
import type { Grip } from "../fingers/grip";
import { holdsLeaner } from "../fingers/handling";
import { gripFor, type OtherMove, piecesFor } from "../fingers/other-moves";
import type { Room } from "../room/room";
import type { Carry } from "./base-drag";
import { movableBases } from "./movable-bases";

const SIDE_STEP = 15; // degrees

export interface Target {
  use: "lean" | "convert" | "lift" | "move" | OtherMove;
  piece: Piece;
  stack: Stack;
}

/** The keyboard's stand-in for a pointer: one of the pieces that can be used, and a side of it. */
export class Cursor {
  readonly targets = computed(() =>
    this.fingers.grip.value ? [] : targetsIn(this.room, this.fingers.otherMove.value),
  );
  readonly target = computed(() =>
    this.targets.value.find(({ stack }) => stack.discs[0] === this.choice.value?.disc),
  );
  /** The base that has been picked up, before the game. */
  readonly carried = signal<Carry | null>(null);

  /** How the fingers would come in, if the target were taken now. */
  readonly grip = computed((): Grip | null => {
    const [view, turn, target] = [this.room.view.value, this.room.ownTurn.value, this.target.value];
    if (!view || !turn || !target || target.use === "lift" || target.use === "move") return null;
    const bearing = this.choice.value?.bearing;
    const { use, piece, stack } = target;
    if (use === "convert") return convertOf(view, turn, piece, stack);
    if (use !== "lean") return gripFor(view, turn, use, piece, stack);
    return bearing === undefined ? leanOn(view, stack) : leanFrom(view, stack, bearing);
  });

  private readonly choice = signal<{ disc?: number; bearing?: number } | null>(null);

  constructor(
    private readonly room: Room,
    private readonly fingers: Fingers,
  ) {}

  /** To the next piece, or with -1 the one before. Unless by feel, it starts in the open. */
  step(by: number): void {
    const [view, targets, target] = [
      this.room.view.peek(),
      this.targets.peek(),
      this.target.peek(),
    ];
    if (!view || targets.length === 0) return;
    const index = target ? targets.indexOf(target) + by : roomiest(view, targets);
    this.choice.value = { disc: targets.at(index % targets.length)?.stack.discs[0] };
  }

  /** Go round the support. A piece that has no sides to choose from gives way to the next. */
  goRound(by: number): void {
    const [grip, target] = [this.grip.peek(), this.target.peek()];
    if (grip?.kind !== "lean" || target?.use !== "lean") {
      this.step(by);
      return;
    }
    const bearing = (grip.bearing + by * SIDE_STEP + 360) % 360;
    this.choice.value = { disc: target.stack.discs[0], bearing };
  }

  clear(): void {
    this.choice.value = null;
  }
}

function targetsIn(room: Room, move: OtherMove | null): Target[] {
  const [view, turn] = [room.view.value, room.ownTurn.value];
  if (!view) return [];
  const ofKind = (kind: Piece["kind"]) => view.board.filter((piece) => piece.kind === kind);
  if (!turn) return clockwise("move", movableBases(room, view));
  if (move) return clockwise(move, piecesFor(view, turn, move));
  if (turn.duty === "lift") return clockwise("lift", ofKind("group"));
  if (turn.duty !== "lean") return [];
  const supports = supportsFor(view, turn);
  const supporting = view.board.filter(({ stacks }) => stacks.some((s) => supports.includes(s)));
  return [...clockwise("lean", supporting), ...clockwise("convert", ofKind("leaner"))];
}

function clockwise(use: Target["use"], pieces: Piece[]): Target[] {
  const bearing = ({ stack }: Target) => bearingTo(CENTRE, spotOf(stack));
  return pieces
    .flatMap((piece) => piece.stacks.slice(0, 1).map((stack) => ({ use, piece, stack })))
    .sort((a, b) => bearing(b) - bearing(a));
}

function roomiest(view: View, targets: Target[]): number {
  if (view.by_feel) return 0;
  const rooms = targets.map(({ use, stack }) =>
    use === "lean" && holdsLeaner(view, stack.discs.length)
      ? roomFor(view, leanOn(view, stack))
      : -1,
  );
  return rooms.indexOf(Math.max(...rooms));
}
