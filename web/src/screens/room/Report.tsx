import type { View } from "../../api/types";
import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import { whyOffline } from "../../notices/Joining";
import { TableNotices } from "../../notices/TableNotices";
import type { Room } from "../../room/room";
import { describeEvent, describeOpening } from "../../room/words";
import { Banner } from "./Banner";

/** What just happened, and the standing warnings. */
export function Report({ room, fingers, view }: { room: Room; fingers: Fingers; view: View }) {
  const { last, phase } = view;
  const playing = phase === "playing";
  const sentence = last ? describeEvent(view, last) : view.drawn !== null && describeOpening(view);
  return (
    <div class={`report ${fingers.grip.value ? "aside" : ""}`} aria-live="polite">
      <div class="banners">
        {sentence && (
          <Banner key={last?.index ?? phase} look={`event ${last?.verdict ?? "opening"}`}>
            {sentence}
          </Banner>
        )}
        {playing && view.dot_warning && (
          <Banner key={`dot ${view.turn?.number}`} look="warning">
            {t("events.dot_warning")}
          </Banner>
        )}
        {view.last_round && (
          <Banner key={`last ${view.turn?.number}`} look="warning">
            {t("events.last_round")}
          </Banner>
        )}
        {playing && view.colours_stuck && (
          <Banner key="stuck" look="warning">
            {t("events.colours_stuck")}
          </Banner>
        )}
      </div>
      {!room.connected.value && <p class="warning">{whyOffline(room, t("play.reconnecting"))}</p>}
      <TableNotices room={room} view={view} />
    </div>
  );
}
