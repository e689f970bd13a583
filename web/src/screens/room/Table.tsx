import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Fingers } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Cursor } from "../../table/cursor";
import { type Mounting, mountTable } from "../../table/mount";
import { describeCursor, describeSpot } from "./cursor-words";
import { KeyLegend } from "./KeyLegend";
import { SlowMotionButton } from "./SlowMotionButton";
import "../../styles/table.css";

export function Table({ room, fingers, set }: Pick<Mounting, "room" | "fingers" | "set">) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const cursor = useMemo(() => new Cursor(room, fingers), [room, fingers]);
  const [failed, setFailed] = useState(false);

  // Every view brings its own copy of the set, which never changes within a room.
  useEffect(() => {
    if (!canvas.current || !frame.current) return;
    try {
      return mountTable({
        canvas: canvas.current,
        frame: frame.current,
        set,
        room,
        fingers,
        cursor,
      });
    } catch (error) {
      console.warn(error);
      setFailed(true);
    }
  }, [room, fingers]);

  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: only this role makes screen readers pass the arrow keys on */}
      <canvas
        ref={canvas}
        class="table"
        role="application"
        tabIndex={0}
        aria-label={t("play.table")}
        aria-describedby="key-legend"
      />
      <div ref={frame} class="frame">
        {failed ? (
          <p class="card" role="alert">
            {t("play.no_webgl")}
          </p>
        ) : (
          <KeyLegend room={room} fingers={fingers} cursor={cursor} />
        )}
        {!failed && <SlowMotionButton room={room} fingers={fingers} set={set} />}
        <Pointing room={room} fingers={fingers} cursor={cursor} />
      </div>
    </>
  );
}

function Pointing({ room, fingers, cursor }: { room: Room; fingers: Fingers; cursor: Cursor }) {
  const [view, grip] = [room.view.value, fingers.grip.value];
  return (
    <p class="unseen pointing" aria-live="polite">
      {grip?.kind === "place" ? describeSpot(grip.spot) : view && describeCursor(view, cursor)}
    </p>
  );
}
