import { signal } from "@preact/signals";
import type { DiscSet, Frame, GameEvent, Stack } from "../api/types";
import { changed } from "./film";
import { soundImpacts } from "./impacts";
import { FRAME, playClip } from "./pace";

// In looks, each of which is shown for one FRAME.
const PAUSE = 11; // before and after, to find the place and to take in the result
const LONGEST_LULL = 4; // between two quick frames
const MOST_AT_FULL_LENGTH = 110; // a longer replay is played faster

const PITCH = 0.55;
const SWAY = 4; // mm that a leaner may move and still take no part

type Look = readonly Stack[];

export interface Replay {
  looks: Look[];
  /** Simulated, from one look to the next. */
  seconds: number;
  /** Every pose that something quick passed through, for the camera to take in. */
  action: Stack[];
}

/** More than one thing went wrong, or discs flew at each other. */
export function isChainReaction({ faults, marks }: GameEvent): boolean {
  return marks.length > 1 || faults.includes("touched") || faults.includes("snapped");
}

function hasLeftItsPlace({ centre: [x, y, z] }: Stack, start: Look): boolean {
  return start.every(
    ({ centre }) => Math.hypot(centre[0] - x, centre[1] - y, centre[2] - z) > SWAY,
  );
}

/** Keeps the quick moments of the latest fault, as the server filmed them, to show them again. */
export class SlowMotion {
  readonly replay = signal<Replay | null>(null);
  /** What to draw instead of the board, while the replay runs. */
  readonly look = signal<Look | null>(null);
  readonly playing = signal(false);

  private filming: Replay | null = null;
  private lull: Look[] = [];
  private showing: object | null = null;

  /** To be told of every frame of a try, with the stacks as they were before it. */
  film(before: Look, frame: Frame): void {
    const between = frame.between ?? [];
    if (between.length === 0) {
      if (this.filming && this.lull.length < LONGEST_LULL) this.lull.push(changed(before, frame));
      return;
    }
    this.filming ??= { looks: [before], seconds: FRAME / 1000 / (between.length + 1), action: [] };
    const looks = between.map((stacks) => changed(before, { stacks, gone: [] }));
    this.filming.looks.push(...this.lull.splice(0), ...looks, changed(before, frame));
    const [start = []] = this.filming.looks;
    this.filming.action.push(...between.flat().filter((stack) => hasLeftItsPlace(stack, start)));
  }

  /** The try is over. Only a fault is worth keeping. */
  cut(event: GameEvent | null): void {
    this.skip();
    this.filming?.looks.push(...this.lull.splice(0));
    this.replay.value = event?.verdict === "fault" ? this.filming : null;
    this.filming = null;
  }

  async play(set: DiscSet): Promise<void> {
    const replay = this.replay.peek();
    if (!replay) return;
    const { looks, seconds } = replay;
    const pause = (look: Look = []) => Array<Look>(PAUSE).fill(look);
    const showing = {};
    this.showing = showing;
    this.playing.value = true;
    await playClip(
      [...pause(looks[0]), ...looks, ...pause(looks.at(-1))],
      () => (this.showing === showing ? Math.max(1, looks.length / MOST_AT_FULL_LENGTH) : Infinity),
      (look) => {
        if (this.showing !== showing) return;
        soundImpacts(set, this.look.peek() ?? look, look, seconds, PITCH);
        this.look.value = look;
      },
    );
    if (this.showing === showing) this.skip();
  }

  /** Returns whether there was anything to skip. */
  skip(): boolean {
    const wasPlaying = this.playing.peek();
    this.showing = this.look.value = null;
    this.playing.value = false;
    return wasPlaying;
  }
}
