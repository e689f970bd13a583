import type { FromServer, ToServer } from "./types";

/** About a second's worth, which is more than any playable round trip holds. */
const MOST_UNANSWERED = 40;

/** While the line is stalled, only the latest aim waits for it. Nothing else is held back. */
export class AimQueue {
  private unanswered: number[] = [];
  private waiting?: ToServer;

  constructor(private readonly transmit: (message: ToServer) => void) {}

  send(message: ToServer): void {
    if (message.type === "begin") this.clear();
    // The disc is let go where it was last aimed.
    if (message.type === "release") this.flush();
    if (["aim", "withdraw"].includes(message.type)) this.waiting = undefined;
    if (message.type === "aim" && this.isStalled) this.waiting = message;
    else this.pass(message);
  }

  hear(message: FromServer): void {
    if (message.type !== "live") return;
    this.unanswered = this.unanswered.filter((number) => number > message.aim_number);
    if (!this.isStalled) this.flush();
  }

  clear(): void {
    this.unanswered = [];
    this.waiting = undefined;
  }

  private get isStalled(): boolean {
    return this.unanswered.length >= MOST_UNANSWERED;
  }

  private flush(): void {
    if (this.waiting) this.pass(this.waiting);
    this.waiting = undefined;
  }

  private pass(message: ToServer): void {
    if (message.type === "aim") this.unanswered.push(message.number ?? 0);
    this.transmit(message);
  }
}
