import type { FromServer } from "../api/types";

export type Live = Extract<FromServer, { type: "live" }>;

const MOST_VIEWS_WAITING = 3;
/** In ms, after live frames are shown. A slow device catches up on those that came meanwhile. */
const BREATH = 12;

/** Messages wait here to be shown in order, each once the one before has finished. */
export class Backlog {
  private readonly waiting: FromServer[] = [];
  private showing = false;

  /** `show` returns a promise for a message that takes time to show. */
  constructor(
    private readonly show: (message: FromServer) => Promise<void> | undefined,
    private readonly showLive: (frames: Live[]) => void,
  ) {}

  /** So far behind that clips should be skipped. */
  get isLong(): boolean {
    return this.waiting.filter(({ type }) => type === "view").length > MOST_VIEWS_WAITING;
  }

  /** Whether somebody is already playing, unseen. */
  get hasLiveFrames(): boolean {
    return this.waiting.some(({ type }) => type === "live");
  }

  add(message: FromServer): void {
    this.waiting.push(message);
    if (!this.showing) void this.showAll();
  }

  clear(): void {
    this.waiting.length = 0;
  }

  /** Live frames that wait in a row are shown as one. */
  private showRun(first: Live): Promise<void> {
    const run = [first];
    while (this.waiting[0]?.type === "live") run.push(this.waiting.shift() as Live);
    this.showLive(run);
    return new Promise((resolve) => setTimeout(resolve, BREATH));
  }

  private async showAll(): Promise<void> {
    this.showing = true;
    try {
      for (let message = this.waiting.shift(); message; message = this.waiting.shift()) {
        const shown = message.type === "live" ? this.showRun(message) : this.show(message);
        if (shown) await shown;
      }
    } finally {
      this.showing = false;
    }
  }
}
