import { batch, computed, signal } from "@preact/signals";
import type { Aim, Colour, Feel, View } from "../api/types";
import type { Room } from "../room/room";
import { hum } from "../sound";
import { Approach, sameAim } from "./approach";
import { bounded, type Grip } from "./grip";

const SHORTEST_GAP = 25; // ms between aims, even when frames arrive in a burst

/** While `planning`, nothing has been sent and backing out costs nothing. */
type Stage = "planning" | "holding" | "releasing" | "done";

/** The hand of whoever is playing at this screen. */
export class Hand {
  readonly grip = signal<Grip | null>(null);
  readonly stage = signal<Stage>("planning");
  readonly chosenColour = signal<Colour | null>(null);
  readonly colour = computed(() => this.chosenColour.value ?? this.room.view.value?.turn?.colour);
  readonly steerable = computed(
    () => this.grip.value !== null && ["planning", "holding"].includes(this.stage.value),
  );

  private approach?: Approach;
  private sent?: { aim: Aim; at: number };
  private takenIn?: View;

  constructor(private readonly room: Room) {}

  /** Follow the room, until the function returned is called. */
  attach(): () => void {
    const { feel, view, playingClip, interruptions } = this.room;
    const stops = [
      feel.subscribe((felt) => this.onFeel(felt)),
      view.subscribe((shown) => shown && this.onView(shown)),
      playingClip.subscribe((playing) => playing && this.finish()),
      interruptions.subscribe(() => this.empty()),
    ];
    return () => {
      for (const stop of stops) stop();
      hum(0);
    };
  }

  plan(grip: Grip): void {
    if (!this.room.ownTurn.peek() || this.stage.peek() !== "planning") return;
    this.takenIn = this.room.view.peek() ?? undefined;
    this.steer(grip);
  }

  steer(grip: Grip): void {
    if (this.takenIn) this.grip.value = bounded(this.takenIn.set, grip);
  }

  bringIn(): void {
    const [grip, view] = [this.grip.peek(), this.room.view.peek()];
    if (!grip || !view || this.stage.peek() !== "planning") return;
    this.approach = new Approach(view.set, grip);
    const { aim } = this.approach;
    this.sent = { aim, at: 0 };
    this.stage.value = "holding";
    this.room.socket.send({
      type: "begin",
      version: view.version,
      colour: this.colour.peek(),
      ...aim,
    });
  }

  /** The next step: bring in what is planned, or let go of it once it has arrived. */
  proceed(): void {
    const kind = this.grip.peek()?.kind;
    const wasHolding = this.stage.peek() === "holding";
    this.bringIn();
    const letsGo = kind === "place" || (kind === "lean" && wasHolding);
    if (letsGo && this.stage.peek() === "holding") this.stage.value = "releasing";
  }

  backOut(): void {
    if (this.stage.peek() === "planning") this.grip.value = null;
    else if (this.stage.peek() !== "done") this.end("withdraw");
  }

  private onFeel(feel: Feel | null): void {
    const grip = this.grip.peek();
    hum(feel && grip?.kind === "lean" ? feel.cushion : 0);
    if (!feel || !grip || !this.approach || !this.sent) return;
    const now = performance.now();
    if (now - this.sent.at < SHORTEST_GAP) return;
    this.approach.advance(grip, feel);
    const { aim } = this.approach;
    if (!sameAim(aim, this.sent.aim)) this.room.socket.send({ type: "aim", ...aim });
    this.sent = { aim, at: now };
    if (this.stage.peek() === "releasing" && this.approach.settled) this.end("release");
  }

  /** A view may also come of someone else resigning, which leaves this gesture alone. */
  private onView({ turn, last }: View): void {
    const taken = this.takenIn;
    if (!taken) return;
    const judged = last && last.index >= taken.version && last.seat === taken.turn?.seat;
    if (judged || turn?.seat !== taken.turn?.seat) this.empty();
  }

  private end(type: "release" | "withdraw"): void {
    this.room.socket.send({ type });
    this.finish();
  }

  private finish(): void {
    if (!this.approach) return;
    this.approach = undefined;
    this.stage.value = "done";
  }

  private empty(): void {
    this.approach = this.takenIn = undefined;
    hum(0);
    batch(() => {
      this.grip.value = null;
      this.stage.value = "planning";
      this.chosenColour.value = null;
    });
  }
}
