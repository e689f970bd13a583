import { signal } from "@preact/signals";
import { api } from "../api/http";
import { RoomSocket } from "../api/socket";
import type { Action, Problem, View } from "../api/types";
import { keepTokens, tokensFor } from "../room/tokens";
import { go, links, redirect } from "../route";
import { attempt } from "../ui/Toast";
import type { TableView, Told } from "./types";

/** This phone's line to a companion room. */
export class Table {
  readonly view = signal<TableView | null>(null);
  readonly connected = signal(false);
  readonly failure = signal<Problem | null>(null);
  private readonly socket: RoomSocket;
  private tokens: string[];
  private toldAt?: number;

  constructor(readonly code: string) {
    this.tokens = tokensFor(code);
    this.socket = new RoomSocket(code, this.tokens, {
      received: (message) => {
        if (message.type === "view") this.show(message.view);
      },
      dropped: () => {
        this.connected.value = false;
      },
      failed: (problem) => {
        this.failure.value = problem;
      },
    });
  }

  open(): void {
    this.socket.open();
  }

  close(): void {
    this.socket.close();
  }

  /** The seats held by this phone, in the order of the chairs. */
  get seats(): number[] {
    return this.held.filter((seat) => seat !== null).sort();
  }

  /** False for a screen that only watches. */
  get takesPart(): boolean {
    return this.seats.length > 0 || Boolean(this.view.value?.you.host);
  }

  async sit(name: string): Promise<void> {
    const { token } = await api.takeSeat(this.code, undefined, { name });
    if (!token) return;
    this.tokens = [...this.liveTokens, token];
    keepTokens(this.code, this.tokens);
    this.socket.identify(this.tokens);
  }

  /** Act for a seat. A refusal is shown, and returns false. */
  act(seat: number | null, action: Action): Promise<boolean> {
    return attempt(() => api.act(this.code, this.tokenOf(seat), action));
  }

  /** Act as the host. A refusal is thrown. */
  host(action: Action): Promise<View> {
    return api.act(this.code, this.tokenOf(this.view.peek()?.host_seat ?? null), action);
  }

  /** Say what happened on the mat. Taps on the same view count once, whoever makes them. */
  async tell(told: Told): Promise<void> {
    const version = this.view.peek()?.version;
    if (version === this.toldAt) return;
    this.toldAt = version;
    if (!(await this.act(this.anySeat, { ...told, version }))) this.toldAt = undefined;
  }

  async rematch(): Promise<void> {
    const code = this.view.peek()?.rematch ?? (await this.openRematch());
    if (this.takesPart) keepTokens(code, this.liveTokens);
    go(links.companionRoom(code));
  }

  /** Null stands for a host who holds no seat. */
  get anySeat(): number | null {
    return this.seats[0] ?? null;
  }

  private async openRematch(): Promise<string> {
    return (await api.rematch(this.code, this.tokenOf(this.anySeat))).code;
  }

  private get held(): (number | null)[] {
    return this.view.value?.you.seats ?? [];
  }

  /** Without those of freed seats, which a rematch refuses and a socket has no room for. */
  private get liveTokens(): string[] {
    const hosts = this.view.peek()?.you.host;
    return this.tokens.filter((_, at) => this.held[at] !== null || (at === 0 && hosts));
  }

  private tokenOf(seat: number | null): string | undefined {
    return this.tokens[this.held.indexOf(seat)];
  }

  private show(view: View): void {
    const { companion } = view;
    if (companion) this.view.value = { ...view, companion };
    else redirect(links.room(this.code));
    this.connected.value = true;
  }
}

export interface AtTable {
  table: Table;
  view: TableView;
}
