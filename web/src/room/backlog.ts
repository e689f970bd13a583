import type { FromServer } from "../api/types";

const MOST_VIEWS_WAITING = 3;

/** Messages wait here to be shown in order, each once the one before has finished. */
export class Backlog {
  private readonly waiting: FromServer[] = [];
  private showing = false;

  /** `show` returns a promise for a message that takes time to show. */
  constructor(private readonly show: (message: FromServer) => Promise<void> | undefined) {}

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

  private async showAll(): Promise<void> {
    this.showing = true;
    try {
      for (let message = this.waiting.shift(); message; message = this.waiting.shift()) {
        const shown = this.show(message);
        if (shown) await shown;
      }
    } finally {
      this.showing = false;
    }
  }
}
