import type { View } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import { whyOffline } from "../../notices/Joining";
import { TableNotices } from "../../notices/TableNotices";
import type { Room } from "../../room/room";
import { describeEvent, describeOpening } from "../../room/words";

/** What just happened, and the standing warnings. */
export function Report({ room, fingers, view }: { room: Room; fingers: Fingers; view: View }) {
  const { last, phase } = view;
  const playing = phase === "playing";
  const sentence = last ? describeEvent(view, last) : view.drawn !== null && describeOpening(view);
  return (
    <div class={`report ${fingers.grip.value ? "aside" : ""}`} aria-live="polite">
      {!room.connected.value && <p class="warning">{whyOffline(room, t("play.reconnecting"))}</p>}
      {sentence && (
        <p key={last?.index ?? phase} class={`event ${last?.verdict ?? "opening"}`}>
          {sentence}
        </p>
      )}
      <TableNotices room={room} view={view} />
      {playing && view.dot_warning && <p class="warning">{t("events.dot_warning")}</p>}
      {playing && view.colours_stuck && <p class="warning">{t("events.colours_stuck")}</p>}
    </div>
  );
}
