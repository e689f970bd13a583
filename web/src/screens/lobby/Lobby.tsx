import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { t } from "../../i18n";
import { whyOffline } from "../../notices/Joining";
import { TableNotices } from "../../notices/TableNotices";
import type { Room } from "../../room/room";
import { ownSeats } from "../../room/seats";
import { links } from "../../route";
import { Heading } from "../../ui/Heading";
import { Invite } from "../../ui/Invite";
import { TopBar } from "../../ui/TopBar";
import { Practice } from "./Practice";
import { SeatList } from "./SeatList";
import { TableSettings } from "./TableSettings";
import { TableTools } from "./TableTools";
import { TakeSeat } from "./TakeSeat";
import "../../styles/lobby.css";

export function Lobby({ room, view }: { room: Room; view: View }) {
  const [practising, setPractising] = useState(false);
  const waiting = t("lobby.waiting", { count: view.seats - view.players.length });
  // The game's start takes the lobby away, and the practice table with it.
  if (practising) return <Practice status={waiting} onLeave={() => setPractising(false)} />;
  return (
    <div class="page">
      <TopBar view={view} />
      <main class="lobby" data-version={view.version}>
        <header aria-live="polite">
          {/* It takes the focus again from the form that goes as this device sits down. */}
          <Heading key={ownSeats(view).length > 0}>{waiting}</Heading>
          <p class="muted">
            {room.connected.value ? t("lobby.starts") : whyOffline(room, t("play.reconnecting"))}
          </p>
        </header>
        <TableNotices room={room} view={view} />
        <section class="panel">
          <TakeSeat room={room} view={view} />
          <SeatList room={room} view={view} />
          <TableSettings room={room} view={view} />
        </section>
        <div>
          <section class="panel">
            <h2>{t("lobby.invite")}</h2>
            <Invite code={room.code} link={links.room(room.code)} />
          </section>
          <section class="panel">
            <h2>{t("practice.title")}</h2>
            <p class="muted">{t("practice.why")}</p>
            <button type="button" class="button" onClick={() => setPractising(true)}>
              {t("practice.start")}
            </button>
          </section>
          <TableTools room={room} view={view} />
        </div>
      </main>
    </div>
  );
}
