import type { View } from "../api/types";
import { t } from "../i18n";
import type { RoomClient } from "../room/client";
import { ownSeats } from "../room/seats";
import { NoticeButton } from "./Notice";

export interface AtRoom {
  room: RoomClient;
  view: View;
}

export function mayClaimHost({ room, view }: AtRoom): boolean {
  const isVacant = Boolean(room.presence.value?.host_absent) && ownSeats(view).length > 0;
  return view.saved && !view.you.host && (view.you.former_host || isVacant);
}

/** The button that takes over from an absent host, or takes hosting back. Otherwise nothing. */
export function ClaimHost({ room, view }: AtRoom) {
  if (!mayClaimHost({ room, view })) return null;
  return (
    <NoticeButton primary onClick={() => room.claimHost()}>
      {t(view.you.former_host ? "notices.host_again" : "notices.claim_host")}
    </NoticeButton>
  );
}
