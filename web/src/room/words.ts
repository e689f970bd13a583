/** The game's events, in sentences. */

import type { GameEvent, View } from "../api/types";
import { listOf, t } from "../i18n";

/** As little of a view and of an event as a sentence needs, which is all that a link holds. */
type Table = Pick<View, "variant" | "turn"> & { players: { name: string }[] };
export type Happening = Omit<GameEvent, "index" | "colour" | "duty" | "marks" | "played">;

export const nameOf = (view: Table, seat: number | null) => view.players[seat ?? -1]?.name ?? "";

/** After an evening's first game, nobody draws for the start. */
export const startGoesRound = (view: View) => (view.evening?.number ?? 1) > 1;

export function describeOpening(view: View): string {
  const name = nameOf(view, view.turn?.seat ?? view.drawn);
  if (view.turn) {
    const face = t(view.red_face === "+" ? "events.plus" : "events.minus");
    return t("events.tossed", { face, name, colour: t(`colour.${view.turn.colour}`) });
  }
  if (startGoesRound(view)) return t("events.goes_round", { name });
  return t(view.variant ? "events.drawn" : "events.won_toss", { name });
}

export function describeEvent(view: Table, event: Happening): string {
  const name = nameOf(view, event.seat);
  if (event.verdict === "fault") return describeFault(view, event);
  const why = t(`events.miss.${event.miss ?? "flat"}`);
  const sentences = [t(`events.${event.verdict}`, { name, why })];
  if (event.verdict === "missed" && event.ended_turn) sentences.push(t("events.no_tries_left"));
  if (event.hand_change > 0) sentences.push(t("events.to_hand", { count: event.hand_change }));
  return sentences.join(" ");
}

function describeFault(view: Table, event: Happening): string {
  const name = nameOf(view, event.seat);
  const what = listOf(event.faults.map((fault) => t(`events.fault.${fault}`)));
  const follows = [];
  if (event.eliminated)
    follows.push(t(view.variant ? "events.eliminated" : "events.loses", { name }));
  else if (event.faults.includes("red")) follows.push(t("events.forgiven"));
  if (event.hand_change > 0) follows.push(t("events.takes", { name, count: event.hand_change }));
  if (event.removed > 0) follows.push(t("events.removed", { count: event.removed }));
  if (event.faults.includes("fell")) follows.push(t("events.new_base"));
  if (view.turn) {
    const next = nameOf(view, view.turn.seat);
    follows.push(
      t(view.turn.duty === "lift" ? "events.next_captures" : "events.next_plays", { next }),
    );
  }
  return t(follows.length ? "events.faulted_so" : "events.faulted", {
    name,
    what,
    follows: listOf(follows),
  });
}
