import { explain, t } from "../i18n";
import type { RoomClient } from "../room/client";
import { Opening } from "../ui/Opening";

/** Why a room is not connected: `usual`, unless the cause is known. */
export const whyOffline = (room: RoomClient, usual: string) =>
  room.obstacle.value ? explain(room.obstacle.value) : usual;

/** The whole page, until a room's first view comes or once the room has failed. */
export function Joining({ room }: { room: RoomClient }) {
  const failure = room.failure.value;
  return (
    <Opening waiting={whyOffline(room, t("play.connecting"))} failure={failure}>
      {failure?.code === "bad_token" && (
        <button type="button" class="button" onClick={() => room.forgetLostSeats()}>
          {t("play.watch_instead")}
        </button>
      )}
    </Opening>
  );
}
