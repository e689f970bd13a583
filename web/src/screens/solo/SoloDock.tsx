import type { Turn } from "../../api/types";
import { t } from "../../i18n";
import { DockWords, promptOf } from "../room/DockWords";
import { FingerControls } from "../room/FingerControls";
import type { AtTable } from "./SoloScreen";

interface Props extends AtTable<unknown> {
  /** Why the latest try missed. It is shown until the next is begun. */
  advice: string | null;
  hint(turn: Turn): string;
}

/** The fingers' controls, while a lesson or a puzzle is being tried. */
export function SoloDock({ room, fingers, view, advice, hint }: Props) {
  const [turn, grip] = [room.ownTurn.value && view.turn, fingers.grip.value];
  const missed = !grip && turn && advice;
  return (
    <section class="dock yours" data-grip={grip?.kind}>
      {/* The panel's title has the focus until the first try. */}
      <DockWords prompt={grip || view.last ? promptOf(room, fingers) : null}>
        {!room.connected.value && <p>{t("play.reconnecting")}</p>}
        <p class={missed ? "advice" : "hint"}>
          {missed || (turn ? hint(turn) : t("hints.settling"))}
        </p>
      </DockWords>
      {grip && view.turn && (
        <FingerControls room={room} fingers={fingers} turn={view.turn} grip={grip} />
      )}
    </section>
  );
}
