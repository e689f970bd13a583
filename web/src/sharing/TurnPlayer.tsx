import { useMemo, useState } from "preact/hooks";
import { reducedMotion } from "../motion";
import { MovieScreen } from "../table/MovieScreen";
import { PauseButton } from "../table/PauseButton";
import { say } from "./text";
import { captionAt, movieOf, type SharedTurn } from "./turn";
import "./sharing.css";

/** Paused, it shows how the turn ended. `busy` keeps it so, to leave the device to other work. */
export function TurnPlayer({ turn, busy = false }: { turn: SharedTurn; busy?: boolean }) {
  const movie = useMemo(() => movieOf(turn), [turn]);
  const [paused, setPaused] = useState(reducedMotion.matches);
  const last = turn.looks.length - 1;
  const [captioned, setCaptioned] = useState(last);
  const follow = (look: number) =>
    setCaptioned(turn.captions.findLast(({ from }) => from <= look)?.from ?? 0);
  return (
    <figure class="turn-player">
      <MovieScreen
        movie={movie}
        label={say("turn.picture")}
        still={paused || busy ? last : undefined}
        onLook={follow}
      >
        <p class="muted">{say("turn.no_webgl")}</p>
      </MovieScreen>
      <PauseButton paused={paused} onChange={setPaused} />
      <figcaption>{captionAt(turn, captioned)}</figcaption>
    </figure>
  );
}
