import { signal } from "@preact/signals";
import type { Frame, Piece, Stack } from "../api/types";

/** The stacks after a frame, which tells only what has changed. */
export function changed(before: readonly Stack[], frame: Frame): readonly Stack[] {
  const discs = new Set([...frame.gone, ...frame.stacks.flatMap((stack) => stack.discs)]);
  if (discs.size === 0) return before;
  const still = before.filter((stack) => !stack.discs.some((disc) => discs.has(disc)));
  return [...still, ...frame.stacks];
}

/** Where every disc is at the moment being shown. */
export class Film {
  readonly stacks = signal<readonly Stack[]>([]);

  cutTo(board: Piece[]): void {
    this.stacks.value = board.flatMap((piece) => piece.stacks);
  }

  advance(frame: Frame): void {
    this.stacks.value = changed(this.stacks.peek(), frame);
  }
}
