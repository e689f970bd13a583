import { useEffect, useMemo } from "preact/hooks";
import type { View } from "../../api/types";
import { Hand } from "../../hand/hand";
import { explain, t } from "../../i18n";
import { Room } from "../../room/room";
import { links } from "../../route";
import { lazy } from "../../ui/lazy";
import { TopBar } from "../../ui/TopBar";
import { BasesDock } from "./BasesDock";
import { Betting } from "./Betting";
import { PlayDock } from "./PlayDock";
import { Players } from "./Players";
import { Report } from "./Report";
import { RoomTools } from "./RoomTools";
import { Scores } from "./Scores";
import "../../styles/room.css";
import "../../styles/players.css";
import "../../styles/dock.css";
import "../../styles/cards.css";

const Table = lazy(async () => (await import("./Table")).Table);

export function RoomScreen({ code }: { code: string }) {
  const room = useMemo(() => new Room(code), [code]);
  useEffect(() => {
    room.open();
    return () => room.close();
  }, [room]);

  const [view, failure] = [room.view.value, room.failure.value];
  if (view && !failure) return <Game room={room} view={view} />;
  return (
    <div class="page">
      <TopBar />
      <main class="placeholder">
        <p role="status">{failure ? explain(failure) : t("play.connecting")}</p>
        {failure && (
          <a class="button primary" href={links.setup}>
            {t("home.play")}
          </a>
        )}
      </main>
    </div>
  );
}

function Game({ room, view }: { room: Room; view: View }) {
  const hand = useMemo(() => new Hand(room), [room]);
  useEffect(() => hand.attach(), [hand]);
  const { phase } = view;
  return (
    <main class={`room ${phase}`} data-version={view.version}>
      <TopBar>
        <RoomTools room={room} view={view} />
      </TopBar>
      <Table room={room} hand={hand} set={view.set} />
      {phase !== "over" && <Players view={view} />}
      {phase !== "over" && <Report room={room} hand={hand} view={view} />}
      {phase === "lobby" && <p class="dock">{t("play.waiting_for_seats")}</p>}
      {phase === "betting" && <Betting room={room} view={view} />}
      {phase === "bases" && !room.playingClip.value && <BasesDock room={room} view={view} />}
      {view.turn && <PlayDock room={room} hand={hand} view={view} turn={view.turn} />}
      {phase === "over" && <Scores room={room} view={view} />}
    </main>
  );
}
