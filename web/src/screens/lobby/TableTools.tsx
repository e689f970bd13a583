import type { View } from "../../api/types";
import { ClaimHost } from "../../notices/ClaimHost";
import { CloseGame } from "../../notices/CloseGame";
import { AskForSeat } from "../../notices/SeatRequests";
import type { Room } from "../../room/room";
import { MoveDevice } from "./MoveDevice";

/** What is seldom needed, and must always be within reach. */
export function TableTools({ room, view }: { room: Room; view: View }) {
  // The lobby's notices already offer to take over from an absent host.
  const isOffered = view.phase === "lobby" && room.presence.value?.host_absent;
  return (
    <div class="table-tools">
      <MoveDevice room={room} />
      <AskForSeat room={room} view={view} />
      {!isOffered && <ClaimHost room={room} view={view} />}
      <CloseGame room={room} view={view} />
    </div>
  );
}
