import type { ReplayStep, TurningPoint, View } from "../../api/types";
import { listOf } from "../../i18n";
import { describeEvent, describeOpening, nameOf } from "../../room/words";
import { say } from "./text";

/** The seats of each side: team-mates share a score, and so a line. */
export function sidesOf({ players }: View): number[][] {
  const sides = new Map<string | number, number[]>();
  for (const [seat, { colour }] of players.entries()) {
    sides.set(colour ?? seat, [...(sides.get(colour ?? seat) ?? []), seat]);
  }
  return [...sides.values()];
}

export const namesOf = (view: View, seats: number[]) =>
  listOf(seats.map((seat) => nameOf(view, seat)));

export function titleOf(step: ReplayStep): string {
  if (step.is_count) return say("count");
  return step.turn_number === 0 ? say("opening") : say("turn", { number: step.turn_number });
}

export function describeStep(view: View, step: ReplayStep): string {
  const then = { ...view, turn: step.turn };
  if (step.is_count) return say("counted", { ...step.towers });
  if (step.event) return describeEvent(then, step.event);
  return step.turn_number === 0 ? describeOpening(then) : say("untold");
}

export function describePoint(view: View, { kind, seat, rival, points }: TurningPoint): string {
  const side = (of: number | null) =>
    view.variant || view.players.length === 2
      ? nameOf(view, of)
      : say(`team.${view.players[of ?? -1]?.colour ?? "white"}`);
  const sentence = say(`point.${kind}`, { name: side(seat), rival: side(rival), points });
  return view.variant || view.players.length === 2
    ? sentence
    : sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
