import type { Turn, View } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import type { Lean } from "../../fingers/grip";
import { holdsLeaner } from "../../fingers/handling";
import { t } from "../../i18n";
import type { Room } from "../../room/room";

/** What to do next, in a line. */
export function hintFor(room: Room, fingers: Fingers, view: View, turn: Turn): string {
  const [grip, stage] = [fingers.grip.value, fingers.stage.value];
  if (!room.plays(view, turn.seat)) return t(`hints.watch.${turn.duty}`);
  if (!room.ownTurn.value || stage === "releasing" || stage === "done") return t("hints.settling");
  if (!grip) return idleHint(fingers, view, turn);
  if (stage === "planning" && fingers.lacksRoom(view, grip)) return t("hints.crowded");
  switch (grip.kind) {
    case "place":
      return t("hints.placing");
    case "drop":
      return t("hints.dropping");
    case "convert":
      return t(stage === "planning" ? "hints.ready" : "hints.converting");
    case "lean":
      return leanHint(fingers, view, grip);
  }
}

function idleHint(fingers: Fingers, view: View, turn: Turn): string {
  const move = fingers.otherMove.value;
  if (move) return t(`moves.${move}.where`);
  if (turn.duty !== "lean") return t(`hints.${turn.duty}`, { size: turn.lifted });
  const anyLeaner = view.board.some((piece) => piece.kind === "leaner");
  return [t(`hints.lean.${turn.colour}`), anyLeaner ? t("hints.or_convert") : ""].join(" ");
}

function leanHint(fingers: Fingers, view: View, grip: Lean): string {
  const planning = fingers.stage.value === "planning";
  if (view.by_feel) return t(planning ? "hints.ready" : "hints.by_feel");
  const advice = fingers.advice.value;
  if (advice) return t(`hints.no_lean.${advice}`, { tilt: fingers.advisedTilt.value });
  const hopeless = grip.onLeaner ? !view.handling?.on_leaner : !holdsLeaner(view, grip.supportSize);
  if (planning) return t(hopeless ? "hints.no_lean.support" : "hints.ready");
  return t(grip.onLeaner ? "hints.on_a_leaner" : "hints.leaning");
}
