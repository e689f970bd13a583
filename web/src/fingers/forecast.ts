import { signal } from "@preact/signals";
import type { Aim, Colour, DiscSet, Stack } from "../api/types";
import type { Felt } from "../room/room";
import { stackAt } from "./geometry";
import { pushedBack } from "./touch";

type Vector = Stack["centre"];

const shifted = (vector: Vector, from: Vector, to: Vector): Vector => [
  vector[0] + to[0] - from[0],
  vector[1] + to[1] - from[1],
  vector[2] + to[2] - from[2],
];

/**
 * Where to draw one's own held disc, a round trip ahead of the server: at its true pose, moved by
 * whatever has been asked since. Tremor and the magnets' push still show, and once the server has
 * caught up nothing is added. It is only ever drawn; no outcome depends on it.
 */
export class Forecast {
  /** Every aim sent, by its number. The first came with `begin`. */
  private readonly aims: Aim[];
  private readonly latest = signal(0);
  private readonly heard = signal<{ felt: Felt; arrived: boolean } | null>(null);

  constructor(
    private readonly set: DiscSet,
    private readonly count: number,
    private readonly colour: Colour,
    private readonly first: Aim,
    /** Whether the disc is drawn as soft fingers would hold it. */
    private readonly yields = false,
  ) {
    this.aims = [first];
  }

  /** Returns the number to send it with. */
  ask(aim: Aim): number {
    this.latest.value = this.aims.push(aim) - 1;
    return this.latest.peek();
  }

  /** Until they have `arrived`, the server's fingers are on their way down to the first aim. */
  hear(felt: Felt, arrived: boolean): void {
    this.heard.value = { felt, arrived };
  }

  over(stacks: readonly Stack[]): readonly Stack[] {
    const [aim, heard] = [this.aimOf(this.latest.value), this.heard.value];
    const cushion = heard?.felt.cushion ?? 0;
    const asked = this.poseOf(this.yields ? pushedBack(this.set, aim, cushion) : aim);
    const held = heard?.felt.discs;
    const truth = held && stacks.find((stack) => stack.discs.some((disc) => held.includes(disc)));
    // Which discs these are is not known yet, and no real disc has a negative number.
    if (!heard || !truth) return [...stacks, { ...asked, discs: asked.discs.map((n) => -n) }];
    if (truth.discs.length !== this.count) return stacks; // Something has jumped to it.
    const applied = this.poseOf(this.aimOf(heard.felt.aimNumber));
    const { centre, axis } = heard.arrived ? truth : applied;
    const drawn = {
      discs: truth.discs,
      centre: shifted(centre, applied.centre, asked.centre),
      axis: shifted(axis, applied.axis, asked.axis),
    };
    return stacks.map((stack) => (stack === truth ? drawn : stack));
  }

  private aimOf(number: number): Aim {
    return this.aims[number] ?? this.first;
  }

  private poseOf(aim: Aim): Stack {
    return stackAt(this.set, aim, this.count, this.colour);
  }
}
