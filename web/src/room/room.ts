import { batch, computed, signal } from "@preact/signals";
import type { Feel, Frame, FromServer, May, Update, View } from "../api/types";
import { reducedMotion } from "../motion";
import { chime, thud } from "../sound";
import { complain } from "../ui/Toast";
import { Backlog, type Live } from "./backlog";
import { RoomClient } from "./client";
import { Film } from "./film";
import { soundImpacts } from "./impacts";
import { botSpeed, FRAME, playClip, readingTime } from "./pace";
import { isPlayedByBot } from "./seats";
import { isChainReaction, SlowMotion } from "./slow-motion";
import { tossClip } from "./toss";

/** With the number of the last aim that the server had applied. */
export type Felt = Feel & { aimNumber: number };

/** A room with a mat to draw: what the server sends, in order, at a watchable pace. */
export class Room extends RoomClient {
  readonly film = new Film();
  /** Of the fingers that are over the mat now, whoever's they are. */
  readonly feel = signal<Felt | null>(null);
  readonly playingClip = signal(false);
  /** Whether a try is being shown, live or from a clip. */
  readonly isInMotion = computed(() => this.playingClip.value || this.feel.value !== null);
  readonly slowMotion = new SlowMotion();

  /** The turn, while it is for someone at this screen to play. */
  readonly ownTurn = computed(() => {
    const view = this.view.value;
    const ready = this.connected.value && !this.playingClip.value;
    return ready && view?.turn && this.plays(view, view.turn.seat) ? view.turn : null;
  });

  private readonly backlog = new Backlog(
    (message) => this.showNext(message),
    (frames) => this.showLive(frames),
  );
  private closed = false;
  private seenTimer?: number;

  override close(): void {
    this.closed = true;
    this.backlog.clear();
    this.slowMotion.skip();
    clearTimeout(this.seenTimer);
    super.close();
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

  protected override show(message: FromServer): void {
    // A replay may keep a bot waiting, but never a person.
    if (message.type === "live") this.slowMotion.skip();
    this.backlog.add(message);
  }

  private showNext(message: FromServer): Promise<void> | undefined {
    if (message.type === "view") return this.showUpdate(message);
    if (message.type === "error") {
      complain(message.error);
      this.interruptions.value++;
    }
  }

  /** A frame tells only what has changed, so each is applied. Only the newest is drawn or felt. */
  private showLive(frames: Live[]): void {
    batch(() => {
      for (const { frame, feel, aim_number: aimNumber } of frames) {
        this.showFrame(frame);
        this.feel.value = { ...feel, aimNumber };
      }
    });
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
    const seen = () => this.connection.send({ type: "seen", version: view.version });
    this.seenTimer = setTimeout(seen, replays ? 0 : readingTime(view));
  }

  private deservesReplay({ last }: View, byBot: boolean): boolean {
    const inAHurry = this.speed(byBot) > 1 || this.backlog.hasLiveFrames;
    const isFilmed = last && isChainReaction(last) && this.slowMotion.replay.peek() !== null;
    return Boolean(isFilmed) && !inAHurry && !reducedMotion.matches;
  }

  private speed(byBot: boolean): number {
    if (this.closed || this.backlog.isLong) return Number.POSITIVE_INFINITY;
    return byBot ? botSpeed() : 1;
  }
}

function soundVerdict({ last }: View): void {
  if (last?.verdict === "leaned" || last?.verdict === "captured") chime();
  else if (last?.verdict !== "lifted") thud();
}
