import type { FromServer, ToServer } from "./types";

const FIRST_RETRY = 300; // ms
const LONGEST_RETRY = 5000;

export interface SocketListener {
  received(message: FromServer): void;
  dropped(): void;
}

/** A room's socket, which reconnects until it is closed. */
export class RoomSocket {
  private socket?: WebSocket;
  private retry = FIRST_RETRY;
  private timer?: number;

  constructor(
    private readonly code: string,
    private readonly tokens: string[],
    private readonly listener: SocketListener,
  ) {}

  open(): void {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/rooms/${this.code}/socket`);
    this.socket = socket;
    socket.onopen = () => this.send({ type: "hello", tokens: this.tokens });
    socket.onmessage = (event) => {
      const message: FromServer = JSON.parse(event.data);
      if (message.type === "view") this.retry = FIRST_RETRY;
      this.listener.received(message);
    };
    socket.onclose = () => {
      this.timer = setTimeout(() => this.open(), this.retry);
      this.retry = Math.min(2 * this.retry, LONGEST_RETRY);
      this.listener.dropped();
    };
  }

  send(message: ToServer): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}
