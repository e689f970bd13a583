import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Mounting, mountTable } from "../../table/mount";

export function Table({ room, hand, set }: Omit<Mounting, "canvas" | "frame">) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);

  // Every view brings its own copy of the set, which never changes within a room.
  useEffect(() => {
    if (!canvas.current || !frame.current) return;
    try {
      return mountTable({ canvas: canvas.current, frame: frame.current, set, room, hand });
    } catch (error) {
      console.warn(error);
      setFailed(true);
    }
  }, [room, hand]);

  return (
    <>
      <canvas ref={canvas} class="table" role="img" aria-label={t("play.table")} />
      <div ref={frame} class="frame">
        {failed && (
          <p class="card" role="alert">
            {t("play.no_webgl")}
          </p>
        )}
      </div>
    </>
  );
}
