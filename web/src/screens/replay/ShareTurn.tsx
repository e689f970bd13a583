import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import type { Playback } from "./playback";
import { say } from "./text";

const TurnSheet = lazy(async () => (await import("../../sharing/TurnSheet")).TurnSheet);

export function ShareTurn({ view, playback }: { view: View; playback: Playback }) {
  const [step, setStep] = useState<number | null>(null);
  const index = playback.index.value;
  function open() {
    playback.stop();
    setStep(index);
  }
  const disabled = !playback.replay.steps[index]?.event;
  return (
    <>
      <button type="button" class="button" disabled={disabled} onClick={open}>
        <Icon name="share" />
        {say("share")}
      </button>
      {step !== null && (
        <Dialog title={say("share")} onClose={() => setStep(null)}>
          <TurnSheet view={view} source={playback} step={step} />
        </Dialog>
      )}
    </>
  );
}
