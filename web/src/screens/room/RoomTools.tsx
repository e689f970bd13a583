import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { t } from "../../i18n";
import { PACES, pace } from "../../room/pace";
import type { Room } from "../../room/room";
import { isPlayedByBot } from "../../room/seats";
import { nameOf } from "../../room/words";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { TableDialog } from "../lobby/TableDialog";
import { SoundButton } from "./SoundButton";

function nextPace() {
  pace.value = PACES[PACES.indexOf(pace.value) + 1] ?? PACES[0];
}

export function RoomTools({ room, view }: { room: Room; view: View }) {
  const [resigning, setResigning] = useState(false);
  const [gathering, setGathering] = useState(false);
  const mayResign = room.seatsThatMay("resign");
  const speed = t(`play.pace.${pace.value}`);
  const paceLabel = t("play.pace.label", { speed });

  function resign(seat: number) {
    setResigning(false);
    void room.act(seat, { type: "resign" });
  }

  return (
    <>
      {view.phase !== "over" && view.players.some(isPlayedByBot) && (
        <button
          type="button"
          class="tool"
          title={paceLabel}
          aria-label={paceLabel}
          data-repeats
          onClick={nextPace}
        >
          <Icon name="bot" />
          {speed}
        </button>
      )}
      <SoundButton />
      {mayResign.length > 0 && (
        <button
          type="button"
          class="tool"
          title={t("play.resign.title")}
          aria-label={t("play.resign.title")}
          onClick={() => setResigning(true)}
        >
          <Icon name="flag" />
        </button>
      )}
      {view.saved && (
        <button
          type="button"
          class="tool"
          title={t("lobby.table")}
          aria-label={t("lobby.table")}
          onClick={() => setGathering(true)}
        >
          <Icon name="people" />
        </button>
      )}
      {gathering && <TableDialog room={room} view={view} onClose={() => setGathering(false)} />}
      {resigning && (
        <Dialog title={t("play.resign.title")} onClose={() => setResigning(false)}>
          <p class="muted">{t(view.variant ? "play.resign.variant" : "play.resign.base")}</p>
          <div class="buttons">
            {mayResign.map((seat) => (
              <button key={seat} type="button" class="button danger" onClick={() => resign(seat)}>
                {t("play.resign.confirm", { name: nameOf(view, seat) })}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
