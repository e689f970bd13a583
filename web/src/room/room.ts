import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/http";
import { RoomSocket } from "../api/socket";
import type { Action, Feel, Frame, FromServer, May, Problem, Update, View } from "../api/types";
import { chime, clack, thud } from "../sound";
import { attempt, complain } from "../ui/Toast";
import { Film } from "./film";
import { botSpeed, playClip, readingTime } from "./pace";
import { tokensFor } from "./tokens";
import { tossClip } from "./toss";

const LONGEST_BACKLOG = 3; // views; further behind than this, clips are skipped

/** A room as this browser shows it: what the server sends, in order, at a watchable pace. */
export class Room {
  readonly view = signal<View | null>(null);
  readonly film = new Film();
  /** Of the hand that is over the mat now, whoever's it is. */
  readonly feel = signal<Feel | null>(null);
  readonly playingClip = signal(false);
  readonly connected = signal(false);
  /** Counts the refusals and the dropped connections, either of which ends a gesture. */
  readonly interruptions = signal(0);
  readonly failure = signal<Problem | null>(null);
  readonly socket: RoomSocket;
  readonly tokens: string[];

  /** The turn, while it is for someone at this screen to play. */
  readonly ownTurn = computed(() => {
    const view = this.view.value;
    const ready = this.connected.value && !this.playingClip.value;
    return ready && view?.turn && view.you.seats.includes(view.turn.seat) ? view.turn : null;
  });

  private readonly backlog: FromServer[] = [];
  private showing = false;
  private closed = false;
  private seenTimer?: number;

  constructor(readonly code: string) {
    this.tokens = tokensFor(code);
    this.socket = new RoomSocket(code, this.tokens, {
      received: (message) => this.receive(message),
      dropped: () => {
        this.connected.value = false;
        this.interruptions.value++;
      },
      failed: (problem) => {
        this.failure.value = problem;
        this.close();
      },
    });
  }

  open(): void {
    this.socket.open();
  }

  close(): void {
    this.closed = true;
    this.backlog.length = 0;
    clearTimeout(this.seenTimer);
    this.socket.close();
  }

  /** The seats held here that may now do something. */
  seatsThatMay(action: May): number[] {
    const view = this.view.value;
    if (!view) return [];
    return view.players.flatMap((player, seat) =>
      view.you.seats.includes(seat) && player.may.includes(action) ? [seat] : [],
    );
  }

  /** Act for a seat, or with null for the host. A refusal is shown, and returns false. */
  act(seat: number | null, action: Action): Promise<boolean> {
    const token = this.tokens[this.view.peek()?.you.seats.indexOf(seat) ?? -1];
    return attempt(() => api.act(this.code, token, action));
  }

  private receive(message: FromServer): void {
    this.connected.value = true;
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
          this.showFrame(message.frame);
          this.feel.value = message.feel;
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
    if (this.film.advance(frame)) clack();
  }

  private async showUpdate({ clip, view }: Update): Promise<void> {
    const before = this.view.peek();
    const tossed = before?.phase === "bases" && view.phase === "playing" && !view.last;
    const frames = tossed ? tossClip(view) : clip;
    const byBot = Boolean(view.last && view.players[view.last.seat]?.bot);
    this.feel.value = null;
    if (frames.length > 0) {
      this.playingClip.value = true;
      await playClip(
        frames,
        () => this.speed(byBot),
        (frame) => this.showFrame(frame),
      );
    }
    if (this.closed) return;
    batch(() => {
      this.film.cutTo(view.board);
      this.view.value = view;
      this.playingClip.value = false;
    });
    if (frames.length > 0 && this.speed(byBot) !== Number.POSITIVE_INFINITY) soundVerdict(view);
    clearTimeout(this.seenTimer);
    const seen = () => this.socket.send({ type: "seen", version: view.version });
    this.seenTimer = setTimeout(seen, readingTime(view));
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
