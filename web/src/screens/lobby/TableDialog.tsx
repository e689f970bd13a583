import type { View } from "../../api/types";
import { EveningButton } from "../../evening/EveningButton";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { ownSeats } from "../../room/seats";
import { links } from "../../route";
import { Dialog } from "../../ui/Dialog";
import { Invite } from "../../ui/Invite";
import { SeatList } from "./SeatList";
import { TableSettings } from "./TableSettings";
import { TableTools } from "./TableTools";
import "../../styles/lobby.css";

/** What is left of the lobby once the game has begun. */
export function TableDialog({ room, view, onClose }: { room: Room; view: View; onClose(): void }) {
  // On a shared screen, a reminder would show one player's bet to another.
  const [seat, ...others] = ownSeats(view);
  const bet = others.length === 0 && view.players[seat ?? -1]?.bet;
  return (
    <Dialog title={t("lobby.table")} onClose={onClose}>
      <div class="stack">
        <SeatList room={room} view={view} />
        {bet && (
          <details class="own-bet">
            <summary>{t("lobby.my_bet")}</summary>
            {bet.number} {t(`colour.${bet.colour}`)}
          </details>
        )}
        <TableSettings room={room} view={view} />
        {view.evening && view.phase !== "over" && (
          <EveningButton class="button" label={t("score.evening.standings")} />
        )}
        <TableTools room={room} view={view} />
        <h3>{t("lobby.invite_watchers")}</h3>
        <Invite code={room.code} link={links.room(room.code)} />
      </div>
    </Dialog>
  );
}
