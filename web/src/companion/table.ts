import { signal } from "@preact/signals";
import type { Action, View } from "../api/types";
import { RoomClient } from "../room/client";
import { ownSeats } from "../room/seats";
import { attempt } from "../ui/Toast";
import type { TableReport, TableView } from "./types";

const SLOW_ANSWER = 1500; // ms

/** A room whose mat is real, so that the players report what happens on it. */
export class Table extends RoomClient {
  /** How many taps are overdue, and still being sent. */
  readonly unanswered = signal(0);

  private reportedAt?: number;

  /** The seats held by this phone, in the order of the chairs. */
  get seats(): number[] {
    return this.view.value ? ownSeats(this.view.value).sort() : [];
  }

  /** Null stands for a host who holds no seat. */
  get anySeat(): number | null {
    return this.seats[0] ?? null;
  }

  /** False for a screen that only watches. */
  get takesPart(): boolean {
    return this.seats.length > 0 || Boolean(this.view.value?.you.host);
  }

  /** The socket may not know yet that the network is gone, so a slow answer counts too. */
  override async request(seat: number | null, action: Action): Promise<View> {
    let isOverdue = false;
    const overdue = () => {
      isOverdue = true;
      this.unanswered.value++;
    };
    const timer = setTimeout(overdue, this.connected.peek() ? SLOW_ANSWER : 0);
    try {
      return await super.request(seat, action);
    } finally {
      clearTimeout(timer);
      if (isOverdue) this.unanswered.value--;
    }
  }

  /** Say what happened on the mat. Taps on the same view count once, whoever makes them. */
  async tell(report: TableReport): Promise<void> {
    const version = this.view.peek()?.version;
    if (version === this.reportedAt) return;
    this.reportedAt = version;
    await this.request(this.anySeat, { ...report, version }).catch((error) => {
      this.reportedAt = undefined;
      throw error;
    });
  }

  /** The same, but a refusal is shown, and returns false. */
  report(report: TableReport): Promise<boolean> {
    return attempt(() => this.tell(report));
  }
}

export interface AtTable {
  table: Table;
  view: TableView;
}
