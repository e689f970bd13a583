import { signal } from "@preact/signals";
import type { Frame, Piece, Stack } from "../api/types";

/** Where every disc is at the moment being shown. */
export class Film {
  readonly stacks = signal<readonly Stack[]>([]);

  cutTo(board: Piece[]): void {
    this.stacks.value = board.flatMap((piece) => piece.stacks);
  }

  /** Returns whether discs snapped together. */
  advance(frame: Frame): boolean {
    const changed = new Set([...frame.gone, ...frame.stacks.flatMap((stack) => stack.discs)]);
    if (changed.size === 0) return false;
    const before = this.stacks.peek();
    const still = before.filter((stack) => !stack.discs.some((disc) => changed.has(disc)));
    this.stacks.value = [...still, ...frame.stacks];
    return frame.gone.length === 0 && this.stacks.peek().length < before.length;
  }
}
