import { batch, computed, signal } from "@preact/signals";
import type { Aim, Colour, View } from "../api/types";
import type { Felt, Room } from "../room/room";
import { hum } from "../sound";
import { Approach, sameAim } from "./approach";
import { isCrowded } from "./crowding";
import { Forecast } from "./forecast";
import { bounded, type Grip } from "./grip";
import type { OtherMove } from "./other-moves";
import { Vibration } from "./touch";

const SHORTEST_GAP = 25; // ms between aims, even when frames arrive in a burst
const OVERDUE = 60; // ms without a frame, after which the fingers go on without one
const MOST_COASTED = 6; // steps; any further, and the server would cut corners to catch up

/** While `planning`, nothing has been sent and backing out costs nothing. */
type Stage = "planning" | "holding" | "releasing" | "done";

/** Seen from close up: 1 when a grip's bearing points to the left, -1 when to the right. */
export type Side = 1 | -1;

/** The simulated fingers of whoever is playing at this screen. */
export class Fingers {
  readonly grip = signal<Grip | null>(null);
  readonly stage = signal<Stage>("planning");
  readonly chosenColour = signal<Colour | null>(null);
  readonly colour = computed(() => this.chosenColour.value ?? this.room.view.value?.turn?.colour);
  readonly forecast = signal<Forecast | null>(null);
  readonly steerable = computed(
    () => this.grip.value !== null && ["planning", "holding"].includes(this.stage.value),
  );
  /** Whether the list of the rarer moves is open, and the one that was chosen from it. */
  readonly listsMoves = signal(false);
  readonly otherMove = signal<OtherMove | null>(null);
  /** What would help, while no lean exists as the disc is held. Frames seldom change these. */
  readonly advice = computed(() => this.room.feel.value?.gauge?.advice);
  readonly advisedTilt = computed(() => Math.round(this.room.feel.value?.gauge?.tilt ?? 0));
  side: Side = 1;

  private readonly vibration = new Vibration();
  private approach?: Approach;
  private sent?: { aim: Aim; at: number };
  private takenIn?: View;
  private readonly advised = signal<Grip | undefined>(undefined);
  private overdue?: number;

  constructor(private readonly room: Room) {}

  /** Follow the room, until the function returned is called. */
  attach(): () => void {
    const { feel, view, playingClip, interruptions } = this.room;
    const duty = computed(() => `${view.value?.turn?.number} ${view.value?.turn?.duty}`);
    const stops = [
      duty.subscribe(() => this.forgetOtherMove()),
      feel.subscribe((felt) => this.onFeel(felt)),
      view.subscribe((shown) => shown && this.onView(shown)),
      playingClip.subscribe((playing) => playing && this.giveWay()),
      interruptions.subscribe(() => this.empty()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.empty();
    };
  }

  plan(grip: Grip, side: Side = 1): void {
    if (!this.room.ownTurn.peek() || this.stage.peek() !== "planning") return;
    this.side = side;
    this.listsMoves.value = false;
    this.takenIn = this.room.view.peek() ?? undefined;
    this.steer(grip);
  }

  /** Plan the grip of a hint or a clue. */
  takeAdvice(grip: Grip): void {
    this.advised.value = grip;
    this.plan(grip);
  }

  /** Whether to warn that there is little room for this grip. */
  lacksRoom(view: View, grip: Grip): boolean {
    return isCrowded(view, grip, this.advised.value);
  }

  steer(grip: Grip): void {
    if (this.takenIn) this.grip.value = bounded(this.takenIn, grip);
  }

  bringIn(): void {
    const [grip, view] = [this.grip.peek(), this.room.view.peek()];
    const colour = this.colour.peek();
    if (!grip || !view || !colour || this.stage.peek() !== "planning") return;
    this.approach = new Approach(view.set, grip);
    const { aim } = this.approach;
    this.sent = { aim, at: 0 };
    this.stage.value = "holding";
    const yields = view.by_feel && grip.kind === "lean";
    this.forecast.value = new Forecast(view.set, view.turn?.lifted || 1, colour, aim, yields);
    this.room.connection.send({
      type: "begin",
      version: view.version,
      colour,
      ...aim,
    });
  }

  /** The next step: bring in what is planned, or let go of it once it has arrived. */
  proceed(): void {
    const kind = this.grip.peek()?.kind;
    const wasHolding = this.stage.peek() === "holding";
    this.bringIn();
    const letsGo = kind === "place" || kind === "drop" || (kind === "lean" && wasHolding);
    if (letsGo && this.stage.peek() === "holding") this.stage.value = "releasing";
  }

  backOut(): void {
    if (this.stage.peek() === "planning") this.grip.value = null;
    else if (this.stage.peek() !== "done") this.end("withdraw");
  }

  private onFeel(felt: Felt | null): void {
    const [grip, approach] = [this.grip.peek(), this.approach];
    const cushion = felt && grip?.kind === "lean" ? felt.cushion : 0;
    hum(cushion);
    if (this.takenIn?.by_feel) this.vibration.follow(cushion, performance.now());
    if (!felt) return;
    if (grip && approach && this.sent && performance.now() - this.sent.at >= SHORTEST_GAP) {
      approach.advance(grip, felt);
      this.sendAim(approach.aim);
      this.coastIfLate(MOST_COASTED);
      if (this.stage.peek() === "releasing" && approach.settled) this.end("release");
    }
    this.forecast.peek()?.hear(felt, approach?.descending ?? true);
  }

  /** Frames set the fingers' pace, but one that is late must not freeze them under the pointer. */
  private coastIfLate(steps: number): void {
    clearTimeout(this.overdue);
    this.overdue = setTimeout(() => {
      const grip = this.grip.peek();
      if (!grip || !this.approach || steps === 0) return;
      const moved = this.approach.coast(grip);
      if (moved) this.sendAim(this.approach.aim);
      this.coastIfLate(moved ? steps - 1 : steps);
    }, OVERDUE);
  }

  private sendAim(aim: Aim): void {
    if (!this.sent || !sameAim(aim, this.sent.aim)) {
      this.room.connection.send({ type: "aim", ...aim, number: this.forecast.peek()?.ask(aim) });
    }
    this.sent = { aim, at: performance.now() };
  }

  /** A view may also come of someone else resigning, which leaves this gesture alone. */
  private onView({ turn, last }: View): void {
    const taken = this.takenIn;
    if (!taken) return;
    const judged = last && last.index >= taken.version && last.seat === taken.turn?.seat;
    if (judged || turn?.seat !== taken.turn?.seat) this.empty();
  }

  /** A clip shows what really happened, the held disc included. */
  private giveWay(): void {
    this.finish();
    this.forecast.value = null;
  }

  private end(type: "release" | "withdraw"): void {
    this.room.connection.send({ type });
    this.finish();
  }

  private finish(): void {
    if (!this.approach) return;
    this.approach = undefined;
    this.stage.value = "done";
  }

  private forgetOtherMove(): void {
    this.listsMoves.value = false;
    this.otherMove.value = null;
  }

  private empty(): void {
    this.approach = this.takenIn = undefined;
    clearTimeout(this.overdue);
    hum(0);
    batch(() => {
      this.grip.value = this.forecast.value = null;
      this.stage.value = "planning";
      this.chosenColour.value = null;
      this.advised.value = undefined;
      this.forgetOtherMove();
    });
  }
}
