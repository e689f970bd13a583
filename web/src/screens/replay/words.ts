import type { ReplayStep, TurningPoint, View } from "../../api/types";
import { describeEvent, describeOpening, nameOf } from "../../room/words";
import { kindOfGame } from "../../rules/tables";
import { say } from "./text";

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
  const inTeams = kindOfGame(view) === "teams";
  const side = (of: number | null) =>
    inTeams ? say(`team.${view.players[of ?? -1]?.colour ?? "white"}`) : nameOf(view, of);
  const sentence = say(`point.${kind}`, { name: side(seat), rival: side(rival), points });
  return inTeams ? sentence.charAt(0).toUpperCase() + sentence.slice(1) : sentence;
}
