/** What the server has worked out for the position on show. */

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { call } from "../api/client";
import { Refusal } from "../api/transport";
import type { Advice, FieldLines, LeanerRisks, LeanSpots, View } from "../api/types";
import type { Room } from "../room/room";
import { isPlayedByBot, tokenOf } from "../room/seats";
import { preference, soundItems } from "../storage";
import { attempt } from "../ui/Toast";

export const KINDS = ["field", "leans", "risks"] as const;
export type Kind = (typeof KINDS)[number];

/** Each player's own choice, among what the room allows. */
export const chosen = preference("aids", soundItems(v.picklist(KINDS)), []);

interface Answers {
  field?: FieldLines;
  leans?: LeanSpots;
  risks?: LeanerRisks;
  advice?: Advice;
}

export class Overlays {
  readonly thinking = signal(false);
  private readonly answers = signal<Answers>({});
  readonly field = this.current("field");
  readonly leans = this.current("leans");
  readonly risks = this.current("risks");
  readonly advice = this.current("advice");
  private readonly picked = signal(0);
  /** The move of the advice that is on show. */
  readonly hint = computed(() => this.advice.value?.moves[this.picked.value]);

  constructor(private readonly room: Room) {}

  /** Keep the chosen overlays up to date, until the function returned is called. */
  follow(): () => void {
    const asked: Partial<Record<Kind, View>> = {};
    return effect(() => {
      const view = this.room.view.value;
      if (!view?.aids || view.board.length === 0) return;
      for (const kind of KINDS) {
        if (!chosen.value.includes(kind) || asked[kind] === view) continue;
        if (kind === "leans" && !isForAPerson(view)) continue;
        asked[kind] = view;
        // An overlay that fails is only missing: the next position asks again.
        this.fetch(kind, `aids/${kind}`, this.room.tokens[0]).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
        });
      }
    });
  }

  async askForHint(view: View, seat: number): Promise<void> {
    this.thinking.value = true;
    this.pick(0);
    await attempt(() => this.fetch("advice", "advice", tokenOf(view, this.room.tokens, seat)));
    this.thinking.value = false;
  }

  /** Show advice that was worked out elsewhere, for as long as the position is its own. */
  offer(advice: Advice | undefined): void {
    this.pick(0);
    this.answers.value = { ...this.answers.peek(), advice };
  }

  pick(move: number): void {
    this.picked.value = move;
  }

  dropHint(): void {
    this.offer(undefined);
  }

  private async fetch(name: keyof Answers, path: string, token?: string): Promise<void> {
    const answer = await call<Answers[typeof name]>(
      "GET",
      `/rooms/${this.room.code}/${path}`,
      token,
    );
    // The page may be behind the server, or have moved on since it asked.
    if (answer?.version !== this.room.view.peek()?.version) return;
    this.answers.value = { ...this.answers.peek(), [name]: answer };
  }

  private current<Name extends keyof Answers>(name: Name) {
    return computed<Answers[Name] | undefined>(() => {
      const answer: Answers[Name] = this.answers.value[name];
      const view = this.room.view.value;
      const wanted = name === "advice" || chosen.value.includes(name);
      const fits = view?.aids && answer?.version === view.version && !this.room.playingClip.value;
      return wanted && fits ? answer : undefined;
    });
  }
}

const isForAPerson = ({ turn, players }: View) =>
  turn?.duty === "lean" && !isPlayedByBot(players[turn.seat]);

const byRoom = new WeakMap<Room, Overlays>();

/** The panel and the stage are mounted apart, and meet here. */
export function overlaysOf(room: Room): Overlays {
  const overlays = byRoom.get(room) ?? new Overlays(room);
  byRoom.set(room, overlays);
  return overlays;
}
