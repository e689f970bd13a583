import { batch, signal } from "@preact/signals";
import { call } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { Clip, CostlyTurn, Frame, Replay, Stack } from "../../api/types";
import { reducedMotion } from "../../motion";
import { Film } from "../../room/film";
import { playClip } from "../../room/pace";

const [AFTER_A_CLIP, ON_A_STILL] = [700, 1400]; // ms before the next step

/** Which step of a replay is on show, and the moves between steps. */
export class Playback {
  readonly index = signal(0);
  readonly playing = signal(false);
  /** Whether a try turned out not to run as it was recorded. */
  readonly stillsOnly = signal(false);
  /** The turn that is open in the review. Its better move is drawn at the step before it. */
  readonly suggested = signal<CostlyTurn | undefined>(undefined);
  readonly film = new Film();
  readonly last: number;
  readonly hasPoses: boolean;
  /** At each step. */
  readonly poses: (readonly Stack[])[] = [];
  /** Counts the user's commands, each of which ends what the one before began. */
  private commands = 0;

  constructor(
    private readonly code: string,
    readonly replay: Replay,
  ) {
    for (const step of replay.steps) this.poses.push(step.stacks ?? this.poses.at(-1) ?? []);
    this.last = replay.steps.length - 1;
    this.hasPoses = replay.steps.some((step) => step.stacks);
    this.show(0);
  }

  jumpTo(index: number): void {
    this.stop();
    this.show(index);
  }

  /** Arrive at a step by way of the try that led to it. */
  async watch(index: number): Promise<void> {
    this.stop();
    if (index <= this.last) await this.arriveAt(index, this.commands);
  }

  async play(): Promise<void> {
    this.jumpTo(this.index.peek() === this.last ? 0 : this.index.peek());
    const command = this.commands;
    this.playing.value = true;
    while (command === this.commands && this.index.peek() < this.last) {
      const moved = await this.arriveAt(this.index.peek() + 1, command);
      await new Promise((resolve) => setTimeout(resolve, moved ? AFTER_A_CLIP : ON_A_STILL));
    }
    if (command === this.commands) this.playing.value = false;
  }

  stop(): void {
    this.commands++;
    this.playing.value = false;
    this.show(this.index.peek());
  }

  private show(index: number, pose = index): void {
    const within = (at: number) => Math.max(0, Math.min(this.last, at));
    batch(() => {
      this.index.value = within(index);
      this.film.stacks.value = this.poses[within(pose)] ?? [];
    });
  }

  /** Returns whether there was a clip to show. */
  private async arriveAt(index: number, command: number): Promise<boolean> {
    if (!this.isTry(index) || !this.hasPoses || reducedMotion.matches) {
      this.show(index);
      return false;
    }
    this.show(index, index - 1);
    const frames = await this.framesOf(index);
    const isWanted = () => command === this.commands;
    await playClip(
      frames,
      () => (isWanted() ? 1 : Number.POSITIVE_INFINITY),
      (frame) => isWanted() && this.film.advance(frame),
    );
    if (isWanted()) this.show(index);
    return frames.length > 0;
  }

  private isTry(index: number): boolean {
    const verdict = this.replay.steps[index]?.event?.verdict;
    return verdict !== undefined && !["resigned", "timed_out", "passed"].includes(verdict);
  }

  /** Empty for a step with no try, or whose try no longer runs as recorded. */
  async clipOf(index: number): Promise<Frame[]> {
    if (!this.isTry(index)) return [];
    return (await call<Clip>("GET", `/rooms/${this.code}/replay/${index}/clip`)).frames;
  }

  private async framesOf(index: number): Promise<Frame[]> {
    try {
      const frames = await this.clipOf(index);
      if (frames.length === 0) this.stillsOnly.value = true;
      return frames;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return []; // The poses are here already, whatever has become of the server.
    }
  }
}
