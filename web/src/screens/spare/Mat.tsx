import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { View } from "../../api/types";
import { TurnCard } from "../../companion";
import { Fingers } from "../../fingers/fingers";
import type { Room } from "../../room/room";
import { TopBar } from "../../ui/TopBar";
import { LazyTable } from "../room/LazyTable";
import { Report } from "../room/Report";
import "../../styles/room.css";

/** A game on simulated magnets shows its mat. The `children` go beside it, under the turn. */
export function Mat({
  room,
  view,
  children,
}: {
  room: Room;
  view: View;
  children: ComponentChildren;
}) {
  const fingers = useMemo(() => new Fingers(room), [room]);
  return (
    <main class="room spare-mat" data-version={view.version}>
      <TopBar view={view} />
      <LazyTable room={room} fingers={fingers} set={view.set} />
      <Report room={room} fingers={fingers} view={view} />
      <section class="spare-side">
        {view.turn && <TurnCard view={view} turn={view.turn} />}
        {children}
      </section>
    </main>
  );
}
