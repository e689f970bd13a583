import { signal } from "@preact/signals";
import { call, PAGE_SET } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { Problem, RoomCreated } from "../../api/types";
import { Room } from "../../room/room";

const ASK_AGAIN_AFTER = 1000; // ms

/** A room of one's own, with what the server says of it beyond the view. */
export class SoloTable<State extends { version: number }> {
  readonly room = signal<Room | null>(null);
  readonly state = signal<State | null>(null);
  readonly failure = signal<Problem | null>(null);

  private held?: RoomCreated;
  private stops: (() => void)[] = [];
  private closed = false;

  /** `prepare` sets a new table as it should be, before it is shown. `asked` opens one. */
  constructor(
    private readonly kind: "tutorials" | "sandboxes" | "puzzles",
    private readonly prepare: (table: SoloTable<State>) => Promise<unknown>,
    private readonly asked: unknown = PAGE_SET,
  ) {}

  /** Such a room is not saved, so when the server has forgotten it another takes its place. */
  async open(): Promise<void> {
    this.leave();
    this.failure.value = null;
    try {
      this.held = await call<RoomCreated>("POST", `/${this.kind}`, undefined, this.asked);
      await this.prepare(this);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure.value = error;
      return;
    }
    if (this.closed) return;
    const room = new Room(this.held.code, [this.held.token]);
    this.stops = [
      room.view.subscribe((view) => view && void this.catchUp(view.version)),
      room.failure.subscribe((failure) => failure && void this.open()),
      () => room.close(),
    ];
    room.open();
    this.room.value = room;
  }

  close(): void {
    this.closed = true;
    this.leave();
  }

  /** `route` follows the table's own address. Throws a Refusal. */
  async send(method: string, route: string, content?: unknown): Promise<void> {
    const { held } = this;
    if (!held) return;
    // A replay would keep the new position waiting.
    if (method !== "GET") this.room.peek()?.slowMotion.skip();
    const path = `/${this.kind}/${held.code}${route}`;
    const state = await call<State>(method, path, held.token, content);
    const isNews = state.version >= (this.state.peek()?.version ?? 0);
    if (held === this.held && isNews) this.state.value = state;
  }

  private async catchUp(version: number): Promise<void> {
    const room = this.room.peek();
    while (room === this.room.peek() && (this.state.peek()?.version ?? 0) < version) {
      try {
        await this.send("GET", "");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_AFTER));
      }
    }
  }

  private leave(): void {
    for (const stop of this.stops.splice(0)) stop();
    this.held = undefined;
    this.room.value = this.state.value = null;
  }
}
