import { AimQueue } from "./aims";
import { HOPELESS, type RoomConnection, type RoomListener } from "./transport";
import type { FromServer, ToServer } from "./types";

const FIRST_RETRY = 300; // ms
const LONGEST_RETRY = 3000;
const PING_AFTER = 5000; // of silence
const ANSWER_WITHIN = 10_000;
const ANSWER_ON_WAKING = 2500;
/** Sockets in a row that brought nothing from a server that was up, before the line is blamed. */
const BLOCKED_AFTER = 2;
const BLOCKED = { code: "socket_blocked", message: "" };

/** A room's socket, which reconnects until it is closed. */
export class RoomSocket implements RoomConnection {
  private socket?: WebSocket;
  private retry = FIRST_RETRY;
  /** The one thing awaited: the next attempt, the next ping, or an answer. */
  private timer?: number;
  private listening?: AbortController;
  /** Counts the hang-ups, so that a late answer about the server's health opens nothing. */
  private hangUps = 0;
  private fruitless = 0;
  private readonly aims = new AimQueue((message) => this.socket?.send(JSON.stringify(message)));

  constructor(
    private readonly code: string,
    private tokens: string[],
    private readonly listener: RoomListener,
    private readonly isServerUp: () => Promise<boolean>,
  ) {}

  open(): void {
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    const wake = () => this.wake();
    document.addEventListener("visibilitychange", wake, options);
    addEventListener("online", wake, options);
    addEventListener("pageshow", wake, options);
    this.connect();
  }

  /** Tokens are only given on connecting, so a seat just taken needs a new connection. */
  identify(tokens: string[]): void {
    this.tokens = tokens;
    if (this.listening) this.connect();
  }

  send(message: ToServer): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.aims.send(message);
  }

  close(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.hangUp();
  }

  /** Firefox delays a socket by up to a minute after each that failed, so none is tried in vain. */
  private async reconnect(): Promise<void> {
    this.hangUp();
    const { hangUps } = this;
    const isUp = await this.isServerUp();
    if (hangUps !== this.hangUps) return;
    this.fruitless = isUp ? this.fruitless + 1 : 0;
    if (isUp) this.connect();
    else this.drop();
  }

  private connect(): void {
    this.hangUp();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/rooms/${this.code}/socket`);
    this.socket = socket;
    socket.onopen = () => this.send({ type: "hello", tokens: this.tokens });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.after(ANSWER_WITHIN, () => this.drop());
  }

  private receive(message: FromServer): void {
    if (message.type === "error" && HOPELESS.includes(message.error.code)) {
      this.close();
      this.listener.failed(message.error);
      return;
    }
    this.fruitless = 0;
    this.aims.hear(message);
    if (message.type === "view") this.retry = FIRST_RETRY;
    this.after(PING_AFTER, () => this.ping(ANSWER_WITHIN));
    this.listener.received(message);
  }

  /** A phone that slept or changed network keeps a socket that looks open and is dead. */
  private ping(within: number): void {
    this.send({ type: "ping" });
    this.after(within, () => this.drop());
  }

  private wake(): void {
    if (document.hidden) return;
    this.retry = FIRST_RETRY;
    if (this.socket?.readyState === WebSocket.OPEN) this.ping(ANSWER_ON_WAKING);
    else {
      this.fruitless = 0;
      void this.reconnect();
    }
  }

  private drop(): void {
    this.hangUp();
    this.after(this.retry, () => this.reconnect());
    this.retry = Math.min(2 * this.retry, LONGEST_RETRY);
    this.listener.dropped(this.fruitless >= BLOCKED_AFTER ? BLOCKED : undefined);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.hangUps++;
    this.aims.clear();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
