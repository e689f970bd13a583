import { signal } from "@preact/signals";
import { orRefusal } from "../../api/answer";
import { api } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { CostlyTurn, Problem, Review } from "../../api/types";

/** Asks for a review one turn at a time, so that nothing is worked out once nobody is looking. */
export class Reviewer {
  readonly review = signal<Review | null>(null);
  /** How many of the review's suspects have been examined. */
  readonly examined = signal(0);
  /** As they are found, so that none moves while it is read: people's first. */
  readonly turns = signal<CostlyTurn[]>([]);
  readonly problem = signal<Problem | null>(null);
  private isWanted = false;
  private isAsking = false;

  constructor(private readonly code: string) {}

  /** Goes on from where it was paused, or refused. */
  async start(): Promise<void> {
    this.isWanted = true;
    if (this.isAsking) return;
    this.isAsking = true;
    this.problem.value = null;
    const refusal = await orRefusal(this.ask()).finally(() => {
      this.isAsking = false;
    });
    if (refusal instanceof Refusal) this.problem.value = refusal;
  }

  pause(): void {
    this.isWanted = false;
  }

  private async ask(): Promise<void> {
    const review = this.review.peek() ?? (await api.review(this.code));
    this.review.value = review;
    for (const step of review.suspects.slice(this.examined.peek())) {
      if (!this.isWanted) return;
      const { turn } = await api.finding(this.code, step);
      if (turn) this.turns.value = [...this.turns.peek(), turn];
      this.examined.value++;
    }
  }
}
