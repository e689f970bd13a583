import type { Turn, View } from "../../api/types";
import { isCrowded, TALLEST_SUPPORT } from "../../fingers/choose";
import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";

/** What to do next, in a line. */
export function hintFor(room: Room, fingers: Fingers, view: View, turn: Turn): string {
  const [grip, stage] = [fingers.grip.value, fingers.stage.value];
  if (!room.plays(view, turn.seat)) return t(`hints.watch.${turn.duty}`);
  if (!room.ownTurn.value || stage === "releasing" || stage === "done") return t("hints.settling");
  if (!grip) {
    if (turn.duty !== "lean") return t(`hints.${turn.duty}`, { size: turn.lifted });
    const anyLeaner = view.board.some((piece) => piece.kind === "leaner");
    return [t(`hints.lean.${turn.colour}`), anyLeaner ? t("hints.or_convert") : ""].join(" ");
  }
  if (stage === "planning" && isCrowded(view, grip)) return t("hints.crowded");
  if (grip.kind === "place") return t("hints.placing");
  if (grip.kind === "convert") return t("hints.converting");
  if (stage === "planning") return t("hints.on_a_leaner");
  return t(grip.supportSize > TALLEST_SUPPORT ? "hints.tall_tower" : "hints.leaning");
}
