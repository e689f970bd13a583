import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/http";
import { RoomSocket } from "../api/socket";
import type {
  Action,
  Feel,
  Frame,
  FromServer,
  May,
  NewSeat,
  Presence,
  Problem,
  Update,
  View,
} from "../api/types";
import { reducedMotion } from "../motion";
import { chime, thud } from "../sound";
import { attempt, complain } from "../ui/Toast";
import { Film } from "./film";
import { soundImpacts } from "./impacts";
import { botSpeed, FRAME, playClip, readingTime } from "./pace";
import { isPlayedByBot, spentTokens, tokenOf } from "./seats";
import { isChainReaction, SlowMotion } from "./slow-motion";
import { addToken, forgetRoom, keepTokens, tokensFor } from "./tokens";
import { tossClip } from "./toss";

const LONGEST_BACKLOG = 3; // views; further behind than this, clips are skipped

/** With the number of the last aim that the server had applied. */
export type Felt = Feel & { aimNumber: number };

/** A room as this browser shows it: what the server sends, in order, at a watchable pace. */
export class Room {
  readonly view = signal<View | null>(null);
  readonly film = new Film();
  /** Of the hand that is over the mat now, whoever's it is. */
  readonly feel = signal<Felt | null>(null);
  readonly playingClip = signal(false);
  /** Whether a try is being shown, live or from a clip. */
  readonly isInMotion = computed(() => this.playingClip.value || this.feel.value !== null);
  readonly slowMotion = new SlowMotion();
  readonly connected = signal(false);
  /** Counts the refusals and the dropped connections, either of which ends a gesture. */
  readonly interruptions = signal(0);
  readonly failure = signal<Problem | null>(null);
  readonly presence = signal<Presence | null>(null);
  readonly socket: RoomSocket;

  /** The turn, while it is for someone at this screen to play. */
  readonly ownTurn = computed(() => {
    const view = this.view.value;
    const ready = this.connected.value && !this.playingClip.value;
    return ready && view?.turn && this.plays(view, view.turn.seat) ? view.turn : null;
  });

  private readonly held = signal<string[]>([]);
  private readonly backlog: FromServer[] = [];
  /** A view is shown some time after it came, and was made for the tokens held then. */
  private readonly arrivals = new WeakMap<View, { at: number; tokens: string[] }>();
  private showing = false;
  private closed = false;
  private seenTimer?: number;

  constructor(
    readonly code: string,
    tokens = tokensFor(code),
  ) {
    this.held.value = tokens;
    this.socket = new RoomSocket(code, tokens, {
      received: (message) => this.receive(message),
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
    this.socket.open();
  }

  close(): void {
    this.closed = true;
    this.backlog.length = 0;
    this.slowMotion.skip();
    clearTimeout(this.seenTimer);
    this.socket.close();
  }

  /** The seats held here that may now do something. */
  seatsThatMay(action: May): number[] {
    const view = this.view.value;
    if (!view) return [];
    return view.players.flatMap((player, seat) =>
      this.plays(view, seat) && player.may.includes(action) ? [seat] : [],
    );
  }

  /** Whether a seat's moves are made at this screen. */
  plays(view: View, seat: number): boolean {
    return view.you.seats.includes(seat) && !isPlayedByBot(view.players[seat]);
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

  /** Act for a seat, or with null for the host. A refusal is shown, and returns false. */
  act(seat: number | null, action: Action): Promise<boolean> {
    return attempt(() => api.act(this.code, this.tokenFor(seat), action));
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

  private tokenFor(seat: number | null): string | undefined {
    const view = this.view.peek();
    return view ? tokenOf(view, this.arrivals.get(view)?.tokens ?? [], seat) : undefined;
  }

  private hold(tokens: string[]): void {
    this.held.value = tokens;
    this.socket.identify(tokens);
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

  private receive(message: FromServer): void {
    if (message.type === "presence") {
      this.presence.value = message;
      return;
    }
    if (message.type === "view") this.noteArrival(message.view);
    // A replay may keep a bot waiting, but never a person.
    if (message.type === "live") this.slowMotion.skip();
    this.backlog.push(message);
    if (!this.showing) void this.showBacklog();
  }

  private async showBacklog(): Promise<void> {
    this.showing = true;
    try {
      for (let message = this.backlog.shift(); message; message = this.backlog.shift()) {
        if (message.type === "view") {
          await this.showUpdate(message);
        } else if (message.type === "live") {
          const { frame, feel, aim_number: aimNumber } = message;
          batch(() => {
            this.showFrame(frame);
            this.feel.value = { ...feel, aimNumber };
          });
        } else if (message.type === "error") {
          complain(message.error);
          this.interruptions.value++;
        }
      }
    } finally {
      this.showing = false;
    }
  }

  private showFrame(frame: Frame): void {
    const [set, before] = [this.view.peek()?.set, this.film.stacks.peek()];
    this.slowMotion.film(before, frame);
    this.film.advance(frame);
    if (set) soundImpacts(set, before, this.film.stacks.peek(), FRAME / 1000);
  }

  private async showUpdate({ clip, view }: Update): Promise<void> {
    const before = this.view.peek();
    const tossed = before?.phase === "bases" && view.phase === "playing" && !view.last;
    const frames = tossed ? tossClip(view) : clip;
    const byBot = isPlayedByBot(view.players[view.last?.seat ?? -1]);
    this.feel.value = null;
    if (frames.length > 0) {
      this.slowMotion.skip();
      this.playingClip.value = true;
      await playClip(
        frames,
        () => this.speed(byBot),
        (frame) => this.showFrame(frame),
      );
    }
    if (this.closed) return;
    const judged = view.last?.index !== before?.last?.index;
    batch(() => {
      if (judged) this.slowMotion.cut(view.last);
      this.film.cutTo(view.board);
      this.view.value = view;
      this.playingClip.value = false;
    });
    if (frames.length > 0 && this.speed(byBot) !== Number.POSITIVE_INFINITY) soundVerdict(view);
    clearTimeout(this.seenTimer);
    const replays = judged && this.deservesReplay(view, byBot);
    if (replays) await this.slowMotion.play(view.set);
    const seen = () => this.socket.send({ type: "seen", version: view.version });
    this.seenTimer = setTimeout(seen, replays ? 0 : readingTime(view));
  }

  private deservesReplay({ last }: View, byBot: boolean): boolean {
    const inAHurry = this.speed(byBot) > 1 || this.backlog.some(({ type }) => type === "live");
    const isFilmed = last && isChainReaction(last) && this.slowMotion.replay.peek() !== null;
    return Boolean(isFilmed) && !inAHurry && !reducedMotion.matches;
  }

  private speed(byBot: boolean): number {
    const waiting = this.backlog.filter((message) => message.type === "view").length;
    if (this.closed || waiting > LONGEST_BACKLOG) return Number.POSITIVE_INFINITY;
    return byBot ? botSpeed() : 1;
  }
}

function soundVerdict({ last }: View): void {
  if (last?.verdict === "leaned" || last?.verdict === "captured") chime();
  else if (last?.verdict !== "lifted") thud();
}
