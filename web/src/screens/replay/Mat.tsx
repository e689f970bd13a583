import { useEffect, useRef, useState } from "preact/hooks";
import type { DiscSet } from "../../api/types";
import { mountReplay } from "./mount";
import type { Playback } from "./playback";
import { say } from "./text";

export function Mat({ set, playback }: { set: DiscSet; playback: Playback }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (!canvas.current || !frame.current) return;
    try {
      return mountReplay(canvas.current, frame.current, set, playback);
    } catch (error) {
      console.warn(error);
      setFailed(true);
    }
  }, [playback]);

  if (failed) return <p class="placeholder">{say("no_webgl")}</p>;
  return (
    <div class="replay-mat">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: only this role makes screen readers pass the arrow keys on */}
      <canvas ref={canvas} role="application" tabIndex={0} aria-label={say("mat")} />
      <div ref={frame} />
    </div>
  );
}
