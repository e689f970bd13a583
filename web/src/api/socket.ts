import type { RoomConnection, RoomListener } from "./transport";
import type { FromServer, ToServer } from "./types";

const FIRST_RETRY = 300; // ms
const LONGEST_RETRY = 3000;
const PING_AFTER = 5000; // of silence
const ANSWER_WITHIN = 10_000;
const ANSWER_ON_WAKING = 2500;
const HOPELESS = ["no_such_room", "bad_token", "damaged_room"];

/** A room's socket, which reconnects until it is closed. */
export class RoomSocket implements RoomConnection {
  private socket?: WebSocket;
  private retry = FIRST_RETRY;
  /** The one thing awaited: the next attempt, the next ping, or an answer. */
  private timer?: number;
  private listening?: AbortController;

  constructor(
    private readonly code: string,
    private tokens: string[],
    private readonly listener: RoomListener,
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
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.hangUp();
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
    else this.connect();
  }

  private drop(): void {
    this.hangUp();
    this.after(this.retry, () => this.connect());
    this.retry = Math.min(2 * this.retry, LONGEST_RETRY);
    this.listener.dropped();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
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
