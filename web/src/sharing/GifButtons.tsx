import { useEffect, useRef, useState } from "preact/hooks";
import { save } from "../ui/Download";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Toast";
import { SendButton } from "./buttons";
import { say } from "./text";
import { movieOf, type SharedTurn } from "./turn";

/** Makes the turn's GIF when asked, and saves it. From then on it can be sent too. */
export function GifButtons({ turn, onBusy }: { turn: SharedTurn; onBusy(busy: boolean): void }) {
  const [file, setFile] = useState<File | null>(null);
  const [percent, setPercent] = useState<number | null>(null);
  const isWanted = useRef(true);
  useEffect(
    () => () => {
      isWanted.current = false;
    },
    [],
  );

  function goOn(done: number): boolean {
    setPercent(Math.floor(100 * done));
    return isWanted.current;
  }

  async function make() {
    if (file) return save(file);
    if (percent !== null) return;
    setPercent(0);
    onBusy(true);
    try {
      const made = await (await import("./turn-gif")).gifOf(turn, movieOf(turn), goOn);
      setFile(made);
      if (made) save(made);
    } catch (error) {
      console.warn(error);
      announce(say("turn.no_gif"));
    }
    setPercent(null);
    onBusy(false);
  }

  return (
    <>
      <button type="button" class="button" aria-busy={percent !== null} onClick={make}>
        <Icon name="download" />
        {percent === null ? say("turn.save") : say("turn.making", { percent })}
      </button>
      {file && <SendButton label={say("turn.send_gif")} data={[{ files: [file] }]} />}
    </>
  );
}
