import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Aids } from "../../aids";
import type { View } from "../../api/types";
import { EveningDialog } from "../../evening/EveningButton";
import { Fingers } from "../../fingers/fingers";
import { Joining } from "../../notices/Joining";
import { Room } from "../../room/room";
import { TopBar } from "../../ui/TopBar";
import { Lobby } from "../lobby/Lobby";
import { BasesDock } from "./BasesDock";
import { Betting } from "./Betting";
import { LazyTable } from "./LazyTable";
import { PlayDock } from "./PlayDock";
import { Players } from "./Players";
import { Report } from "./Report";
import { RoomTools } from "./RoomTools";
import { Scores } from "./Scores";
import { useTurnAlert } from "./turn-alert";
import "../../styles/room.css";
import "../../styles/players.css";
import "../../styles/dock.css";
import "../../styles/cards.css";

export function RoomScreen({ code }: { code: string }) {
  const room = useMemo(() => new Room(code), [code]);
  useEffect(() => {
    room.open();
    return () => room.close();
  }, [room]);

  const [view, failure] = [room.view.value, room.failure.value];
  useTurnAlert(failure ? null : view);
  if (view && !failure) {
    return view.phase === "lobby" ? (
      <Lobby room={room} view={view} />
    ) : (
      <Game room={room} view={view} />
    );
  }
  return <Joining room={room} />;
}

interface GameProps {
  room: Room;
  view: View;
  /** One more for the top bar. */
  tool?: ComponentChildren;
  /** Buttons that replace the usual ones under the final scores. */
  afterwards?: ComponentChildren;
}

export function Game({ room, view, tool, afterwards }: GameProps) {
  const fingers = useMemo(() => new Fingers(room), [room]);
  useEffect(() => fingers.attach(), [fingers]);
  const { phase } = view;
  const report = <Report room={room} fingers={fingers} view={view} />;
  return (
    <main class={`room ${phase}`} data-version={view.version}>
      <TopBar view={view}>
        {tool}
        <RoomTools room={room} view={view} />
      </TopBar>
      <LazyTable room={room} fingers={fingers} set={view.set} />
      {phase !== "over" && <Players room={room} view={view} />}
      {(phase === "bases" || phase === "playing") && report}
      {phase === "betting" && <Betting room={room} view={view} report={report} />}
      {phase === "bases" && !room.playingClip.value && <BasesDock room={room} view={view} />}
      {view.turn && <PlayDock room={room} fingers={fingers} view={view} turn={view.turn} />}
      <Aids room={room} view={view} fingers={fingers} />
      {phase === "over" && <Scores room={room} view={view} afterwards={afterwards} />}
      <EveningDialog room={room} view={view} />
    </main>
  );
}
