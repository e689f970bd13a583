import { AimQueue } from "../api/aims";
import { HOPELESS, type RoomConnection, type RoomListener } from "../api/transport";
import type { FromServer, Problem, ToServer } from "../api/types";
import type { Engine } from "./engine";
import type { FromLine } from "./protocol";

const RETRY_AFTER = 1000; // ms

/** A room in this browser's worker. Nothing can come between them, so there are no pings. */
export class EngineConnection implements RoomConnection {
  private line?: ReturnType<Engine["openLine"]>;
  private timer?: number;
  private listening?: AbortController;
  /** Why the room would not open, such as storage that is refused. */
  private obstacle?: Problem;
  private heldBack?: ToServer;
  private readonly aims = new AimQueue((message) => this.line?.say(JSON.stringify(message)));

  constructor(
    private readonly engine: Engine,
    private readonly code: string,
    private tokens: string[],
    private readonly listener: RoomListener,
  ) {}

  open(): void {
    this.listening = new AbortController();
    const wake = () => this.heldBack && this.send(this.heldBack);
    document.addEventListener("visibilitychange", wake, { signal: this.listening.signal });
    this.connect();
  }

  identify(tokens: string[]): void {
    this.tokens = tokens;
    if (this.listening) this.connect();
  }

  /** A hidden tab does not hurry its bots, which leaves their moves to a tab that is on show. */
  send(message: ToServer): void {
    if (message.type === "seen") this.heldBack = document.hidden ? message : undefined;
    if (message !== this.heldBack) this.aims.send(message);
  }

  close(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    this.line = this.engine.openLine(this.code, (message) => this.hear(message));
    this.send({ type: "hello", tokens: this.tokens });
  }

  private hear(heard: FromLine): void {
    if (heard.type === "closed") {
      this.hangUp();
      this.timer = setTimeout(() => this.connect(), RETRY_AFTER);
      this.listener.dropped(this.obstacle);
      return;
    }
    const message: FromServer = JSON.parse(heard.text);
    this.obstacle = message.type === "error" ? message.error : undefined;
    if (this.obstacle && HOPELESS.includes(this.obstacle.code)) {
      this.close();
      this.listener.failed(this.obstacle);
      return;
    }
    this.aims.hear(message);
    this.listener.received(message);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.aims.clear();
    this.line?.hangUp();
    this.line = undefined;
  }
}
