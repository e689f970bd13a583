import { type Signal, signal } from "@preact/signals";
import { orRefusal } from "../api/answer";
import { api } from "../api/client";
import { Refusal, type RoomConnection } from "../api/transport";
import type {
  Action,
  CorrectCount,
  FromServer,
  NewSeat,
  Presence,
  Problem,
  View,
} from "../api/types";
import { go, links, redirect, roomLink } from "../route";
import { attempt } from "../ui/Toast";
import { pauseAnyPhoneControls } from "../ui/taps";
import { latestGame } from "./latest-game";
import { recall, remember, type TableMemory } from "./memory";
import { ownSeats, spentTokens, tokenOf } from "./seats";
import {
  addToken,
  forgetRoom,
  honouredTokens,
  inheritedTokens,
  keepTokens,
  tokensAfter,
  tokensFor,
} from "./tokens";

/** This browser's line to a room of any kind: its seats, its actions and the latest view. */
export class RoomClient {
  readonly view = signal<View | null>(null);
  readonly connected = signal(false);
  /** Counts the refusals and the dropped connections, either of which ends a gesture. */
  readonly interruptions = signal(0);
  readonly failure = signal<Problem | null>(null);
  /** What keeps the connection from being made, if that is known. It is still being tried. */
  readonly obstacle = signal<Problem | null>(null);
  readonly memory: Signal<TableMemory>;
  readonly presence = signal<Presence | null>(null);
  readonly connection: RoomConnection;

  private readonly held = signal<string[]>([]);
  /** A view may be shown some time after it came, and was made for the tokens held then. */
  private readonly arrivals = new WeakMap<View, { at: number; tokens: string[] }>();
  /** What has been sent and not answered, so that asking again meanwhile sends nothing. */
  private readonly pending = new Map<string, Promise<unknown>>();
  /** The latest version that a view has shown, or that an action from here is known to have made. */
  private knownVersion?: number;
  private isLeaving = false;

  constructor(
    readonly code: string,
    tokens = tokensFor(code),
    /** A spare screen takes up no seat, even one that this browser holds. */
    readonly onlyWatches = false,
  ) {
    this.held.value = tokens;
    this.memory = signal(recall(code));
    this.connection = api.connection(code, tokens, {
      received: (message) => {
        if (message.type === "presence") this.presence.value = message;
        else if (message.type === "view") this.noteArrival(message.view);
        this.show(message);
      },
      dropped: (obstacle) => {
        this.obstacle.value = obstacle ?? null;
        this.connected.value = false;
        this.presence.value = null;
        this.interruptions.value++;
      },
      failed: (problem) => {
        if (["no_such_room", "room_closed"].includes(problem.code)) forgetRoom(code);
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

  /** Away for long enough that the others may take over. */
  isAbsent(seat: number): boolean {
    return this.presence.value?.absent.includes(seat) ?? false;
  }

  /** Whether this device may free a seat or give it to a bot. A claimed host must wait longer. */
  mayReplace(seat: number): boolean {
    const view = this.view.value;
    if (!view?.you.host) return false;
    const isNoRival = seat === view.host_seat || Boolean(view.players[seat]?.bot);
    return !view.host_claimed || isNoRival || this.isAbsent(seat);
  }

  remember(change: Partial<TableMemory>): void {
    this.memory.value = remember(this.code, change);
  }

  addToken(token: string): void {
    addToken(this.code, token);
    this.hold([...new Set([...this.tokens, token])]);
  }

  /** When the turn's clock runs out, by this device's own. */
  deadlineOf(view: View): number | null {
    const at = this.arrivals.get(view)?.at;
    return at && view.seconds_left !== null ? at + 1000 * view.seconds_left : null;
  }

  /** Act for a seat, or with null for the host. Rejects with a Refusal. */
  request(seat: number | null, action: Action): Promise<View> {
    if (action.type === "leave") this.isLeaving = true;
    return this.once([seat, action], async () => {
      const view = await api.act(this.code, this.tokenFor(seat), action);
      this.knownVersion = Math.max(this.knownVersion ?? 0, view.version);
      return view;
    });
  }

  /** The same, but a refusal is shown, and returns false. */
  act(seat: number | null, action: Action): Promise<boolean> {
    return attempt(() => this.request(seat, action));
  }

  /** Seat a person at this screen or, as the host, a bot. Rejects with a Refusal. */
  sit(seat: NewSeat): Promise<void> {
    return this.once(seat, async () => {
      const { token } = await api.takeSeat(this.code, this.tokenFor(null), seat);
      if (!token) return;
      this.remember({ freed: [] });
      this.addToken(token);
    });
  }

  /** The same, but a refusal is shown, and returns false. */
  takeSeat(seat: NewSeat): Promise<boolean> {
    return attempt(() => this.sit(seat));
  }

  /** Bring a person at this screen to the evening or, as the host, a bot. Rejects with a Refusal. */
  arrive(person: NewSeat): Promise<void> {
    return this.once(["arrive", person], async () => {
      const { token } = await api.joinEvening(this.code, this.tokenFor(null), person);
      if (token) this.addToken(token);
    });
  }

  /** Rejects with a Refusal. */
  correctCount(count: CorrectCount): Promise<View> {
    return this.once(count, () => api.correctCount(this.code, this.tokenFor(null), count));
  }

  /** Have the other screens show this many bets. One that only watches moves no other. */
  reveal(bets: number): void {
    if (this.tokens.length > 0) this.connection.send({ type: "reveal", bets });
  }

  /** A view does not say which of several tokens was the host's, so each is tried in turn. */
  claimHost(): Promise<boolean> {
    const claim = async ([token, ...others]: string[]): Promise<View> =>
      api.act(this.code, token, { type: "claim_host" }).catch((error) => {
        if (others.length === 0 || !(error instanceof Refusal)) throw error;
        return claim(others);
      });
    return attempt(() => this.once("claim", () => claim(this.tokens)));
  }

  closeGame(): Promise<boolean> {
    return attempt(async () => {
      await this.once("close", () => api.closeRoom(this.code, this.tokenFor(null)));
      forgetRoom(this.code);
      go(links.home);
    });
  }

  /** After `bad_token`: come back in with the tokens that still work, or to watch. */
  forgetLostSeats(): Promise<boolean> {
    return attempt(async () => {
      const kept = await honouredTokens(this.code, this.tokens);
      keepTokens(this.code, kept);
      location.reload();
    });
  }

  /** Go to the rematch, calling it if nobody has. The same tokens hold the same seats there. */
  rematch(): Promise<boolean> {
    return attempt(async () => {
      const view = this.view.peek();
      if (!view) return;
      const next = view.rematch ?? (await api.rematch(this.code, this.tokens[0])).code;
      const code = view.evening ? (await latestGame(next)).code : next;
      if (this.tokens.length > 0 && tokensFor(code).length === 0)
        keepTokens(code, await tokensAfter(view, code, this.tokens));
      // Whoever only watches an evening is always sent on, so Back must not lead here.
      (view.evening && this.tokens.length === 0 ? redirect : go)(roomLink(view.mode, code));
    });
  }

  /** Views are shown as they come. A room with a mat to animate takes its time instead. */
  protected show(message: FromServer): void {
    if (message.type === "view") this.view.value = message.view;
  }

  private once<T>(what: unknown, send: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(what);
    const answer = this.pending.get(key) ?? send().finally(() => this.pending.delete(key));
    this.pending.set(key, answer);
    return answer as Promise<T>;
  }

  /** Only once the room is known to exist, as each try at a wrong code counts as a guess. */
  private async inheritSeats(): Promise<void> {
    const tokens = await orRefusal(inheritedTokens(this.code));
    if (!(tokens instanceof Refusal)) for (const token of tokens) this.addToken(token);
  }

  /** `hasLost` tells a freed seat from one that was only renamed. */
  private noteSeats(view: View, hasLost: boolean): void {
    const seated = ownSeats(view).map((seat) => view.players[seat]?.name ?? "");
    const before = this.memory.peek();
    if (!view.saved || JSON.stringify(seated) === JSON.stringify(before.seated)) return;
    const lost = hasLost && !this.isLeaving ? before.seated : [];
    const freed = [...before.freed, ...lost].filter((name) => !seated.includes(name));
    this.isLeaving = false;
    this.remember({ seated, freed });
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
    this.obstacle.value = null;
    if (this.onlyWatches) return;
    const known = this.knownVersion;
    this.knownVersion = Math.max(known ?? 0, view.version);
    if (known === undefined) {
      if (this.tokens.length === 0) void this.inheritSeats();
    } else if (view.version > known && this.pending.size === 0) pauseAnyPhoneControls();
    this.arrivals.set(view, { at: Date.now(), tokens: this.tokens });
    const spent = spentTokens(view, this.tokens);
    this.noteSeats(view, spent.length > 0);
    if (spent.length === 0) return;
    const isGood = (token: string) => !spent.includes(token);
    keepTokens(this.code, tokensFor(this.code).filter(isGood));
    this.hold(this.tokens.filter(isGood));
  }
}
