import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hand } from "../../fingers/fingers";
import { t } from "../../i18n";
import type { Room } from "../../room/room";
import { Cursor } from "../../table/cursor";
import { type Mounting, mountTable } from "../../table/mount";
import { describeCursor, describeSpot } from "./cursor-words";
import { KeyLegend } from "./KeyLegend";
import { SlowMotionButton } from "./SlowMotionButton";
import "../../styles/table.css";

export function Table({ room, hand, set }: Pick<Mounting, "room" | "hand" | "set">) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const cursor = useMemo(() => new Cursor(room, hand), [room, hand]);
  const [failed, setFailed] = useState(false);

  // Every view brings its own copy of the set, which never changes within a room.
  useEffect(() => {
    if (!canvas.current || !frame.current) return;
    try {
      return mountTable({ canvas: canvas.current, frame: frame.current, set, room, hand, cursor });
    } catch (error) {
      console.warn(error);
      setFailed(true);
    }
  }, [room, hand]);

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
          <KeyLegend room={room} hand={hand} cursor={cursor} />
        )}
        {!failed && <SlowMotionButton room={room} hand={hand} set={set} />}
        <Pointing room={room} hand={hand} cursor={cursor} />
      </div>
    </>
  );
}

function Pointing({ room, hand, cursor }: { room: Room; hand: Hand; cursor: Cursor }) {
  const [view, grip] = [room.view.value, hand.grip.value];
  return (
    <p class="unseen pointing" aria-live="polite">
      {grip?.kind === "place" ? describeSpot(grip.spot) : view && describeCursor(view, cursor)}
    </p>
  );
}
