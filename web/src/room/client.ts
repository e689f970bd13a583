import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { RoomConnection } from "../api/transport";
import type { Action, FromServer, NewSeat, Presence, Problem, View } from "../api/types";
import { go, roomLink } from "../route";
import { attempt } from "../ui/Toast";
import { spentTokens, tokenOf } from "./seats";
import { addToken, forgetRoom, keepTokens, tokensFor } from "./tokens";

/** This browser's line to a room of any kind: its seats, its actions and the latest view. */
export class RoomClient {
  readonly view = signal<View | null>(null);
  readonly connected = signal(false);
  /** Counts the refusals and the dropped connections, either of which ends a gesture. */
  readonly interruptions = signal(0);
  readonly failure = signal<Problem | null>(null);
  readonly presence = signal<Presence | null>(null);
  readonly connection: RoomConnection;

  private readonly held = signal<string[]>([]);
  /** A view may be shown some time after it came, and was made for the tokens held then. */
  private readonly arrivals = new WeakMap<View, { at: number; tokens: string[] }>();

  constructor(
    readonly code: string,
    tokens = tokensFor(code),
  ) {
    this.held.value = tokens;
    this.connection = api.connection(code, tokens, {
      received: (message) => {
        if (message.type === "presence") this.presence.value = message;
        else if (message.type === "view") this.noteArrival(message.view);
        this.show(message);
      },
      dropped: () => {
        this.connected.value = false;
        this.presence.value = null;
        this.interruptions.value++;
      },
      failed: (problem) => {
        if (problem.code === "no_such_room") forgetRoom(code);
        this.failure.value = problem;
        this.close();
      },
    });
  }

  get tokens(): string[] {
    return this.held.value;
  }

  open(): void {
    this.connection.open();
  }

  close(): void {
    this.connection.close();
  }

  isAway(seat: number): boolean {
    const [view, presence] = [this.view.value, this.presence.value];
    if (!view || !presence || view.players[seat]?.bot) return false;
    return !presence.seats.includes(seat) && !view.you.seats.includes(seat);
  }

  /** When the turn's clock runs out, by this device's own. */
  deadlineOf(view: View): number | null {
    const at = this.arrivals.get(view)?.at;
    return at && view.seconds_left !== null ? at + 1000 * view.seconds_left : null;
  }

  /** Act for a seat, or with null for the host. Rejects with a Refusal. */
  request(seat: number | null, action: Action): Promise<View> {
    return api.act(this.code, this.tokenFor(seat), action);
  }

  /** The same, but a refusal is shown, and returns false. */
  act(seat: number | null, action: Action): Promise<boolean> {
    return attempt(() => this.request(seat, action));
  }

  /** Seat a person at this screen or, as the host, a bot. */
  takeSeat(seat: NewSeat): Promise<boolean> {
    return attempt(async () => {
      const { token } = await api.takeSeat(this.code, this.tokenFor(null), seat);
      if (!token) return;
      addToken(this.code, token);
      this.hold([...this.tokens, token]);
    });
  }

  /** Go to the rematch, calling it if nobody has. The same tokens hold the same seats there. */
  rematch(): Promise<boolean> {
    return attempt(async () => {
      const view = this.view.peek();
      if (!view) return;
      const code = view.rematch ?? (await api.rematch(this.code, this.tokens[0])).code;
      if (this.tokens.length > 0 && tokensFor(code).length === 0) keepTokens(code, this.tokens);
      go(roomLink(view.mode, code));
    });
  }

  /** Views are shown as they come. A room with a mat to animate takes its time instead. */
  protected show(message: FromServer): void {
    if (message.type === "view") this.view.value = message.view;
  }

  private tokenFor(seat: number | null): string | undefined {
    const view = this.view.peek();
    return view ? tokenOf(view, this.arrivals.get(view)?.tokens ?? [], seat) : undefined;
  }

  private hold(tokens: string[]): void {
    this.held.value = tokens;
    this.connection.identify(tokens);
  }

  private noteArrival(view: View): void {
    this.connected.value = true;
    this.arrivals.set(view, { at: Date.now(), tokens: this.tokens });
    const spent = spentTokens(view, this.tokens);
    if (spent.length === 0) return;
    const isGood = (token: string) => !spent.includes(token);
    keepTokens(this.code, tokensFor(this.code).filter(isGood));
    this.hold(this.tokens.filter(isGood));
  }
}
