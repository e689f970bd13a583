import { useMemo } from "preact/hooks";
import type { View } from "../../api/types";
import { language } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { Playback } from "./playback";
import { say } from "./text";
import { describeStep, titleOf } from "./words";

type KeyName = "first" | "back" | "play" | "pause" | "next" | "last";

function Key({ name, onClick }: { name: KeyName; onClick(): void }) {
  const label = say(`go.${name}`);
  return (
    <button
      type="button"
      class={`tool ${name}`}
      title={label}
      aria-label={label}
      data-repeats
      onClick={onClick}
    >
      <Icon name={name === "last" ? "skip" : name} />
    </button>
  );
}

const longestCaption = (view: View, { replay }: Playback) =>
  replay.steps
    .map((step) => `${titleOf(step)} ${describeStep(view, step)}`)
    .reduce((longest, caption) => (caption.length > longest.length ? caption : longest), "");

export function PlaybackControls({ view, playback }: { view: View; playback: Playback }) {
  const [index, playing] = [playback.index.value, playback.playing.value];
  const step = playback.replay.steps[index];
  const longest = useMemo(() => longestCaption(view, playback), [playback, language.value]);
  if (!step) return null;
  return (
    <section class="replay-transport" aria-label={say("controls")}>
      <div class="replay-caption" data-longest={longest}>
        <p class={step.event?.verdict} aria-live="polite">
          <span class="eyebrow">{titleOf(step)}</span> {describeStep(view, step)}
        </p>
      </div>
      <input
        type="range"
        aria-label={say("moment")}
        aria-valuetext={titleOf(step)}
        min={0}
        max={playback.last}
        value={index}
        onInput={(event) => playback.jumpTo(Number(event.currentTarget.value))}
      />
      <div class="replay-keys">
        <Key name="first" onClick={() => playback.jumpTo(0)} />
        <Key name="back" onClick={() => playback.jumpTo(index - 1)} />
        <Key
          name={playing ? "pause" : "play"}
          onClick={() => (playing ? playback.stop() : playback.play())}
        />
        <Key name="next" onClick={() => playback.watch(index + 1)} />
        <Key name="last" onClick={() => playback.jumpTo(playback.last)} />
      </div>
    </section>
  );
}
