import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { View } from "../../api/types";
import { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import type { Planned } from "../../rules/rules-link";
import { Opening } from "../../ui/Opening";
import { TopBar } from "../../ui/TopBar";
import { LazyTable } from "../room/LazyTable";
import { SoundButton } from "../room/SoundButton";
import type { SoloTable } from "./table";
import "../../styles/room.css";
import "../../styles/dock.css";
import "../../styles/cards.css";
import "./solo.css";

export interface AtTable<State> {
  room: Room;
  fingers: Fingers;
  view: View;
  state: State;
}

interface Props<State extends { version: number }> {
  table: SoloTable<State>;
  look: string;
  /** For the Rules page. */
  planned?: Planned;
  /** The panels around the mat. */
  children(at: AtTable<State>): ComponentChildren;
}

/** Opens a table of one's own, and draws it. */
export function SoloScreen<State extends { version: number }>(props: Props<State>) {
  const { table, look, planned, children } = props;
  useEffect(() => {
    void table.open();
    return () => table.close();
  }, [table]);

  const [room, state, failure] = [table.room.value, table.state.value, table.failure.value];
  const fingers = useMemo(() => room && new Fingers(room), [room]);
  useEffect(() => fingers?.attach(), [fingers]);
  const view = room?.view.value;
  // What was being planned was meant for another position, or another piece.
  useLayoutEffect(() => {
    if (fingers?.stage.peek() === "planning") fingers.backOut();
  }, [view?.version]);

  if (!(room && fingers && view && state)) {
    return <Opening waiting={t("common.loading")} failure={failure} />;
  }
  return (
    <main
      class={`room solo ${look}`}
      data-code={room.code}
      data-version={Math.min(view.version, state.version)}
    >
      <TopBar planned={planned}>
        <SoundButton />
      </TopBar>
      {/* A scene may bring another set, and a table is built for one. */}
      <LazyTable key={JSON.stringify(view.set)} room={room} fingers={fingers} set={view.set} />
      {children({ room, fingers, view, state })}
    </main>
  );
}
