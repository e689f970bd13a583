import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "../../api/types";
import { t } from "../../i18n";
import { go, links } from "../../route";
import { Icon } from "../../ui/Icon";
import { DockWords, promptOf } from "../room/DockWords";
import { FingerControls } from "../room/FingerControls";
import { hintFor } from "../room/hint";
import type { AtTable } from "../solo/SoloScreen";
import { adviceFor, moralOf } from "./advice";
import { FinalScores } from "./FinalScores";
import { notePassed, type Progress, STEPS, say } from "./steps";

type Props = AtTable<Progress>;

/** The fingers' controls while a lesson is being tried, then what came of it. */
export function LessonDock({ onRetry, ...at }: Props & { onRetry(): void }) {
  const { room, fingers, view, state } = at;
  const { lesson } = state;
  // The verdict waits until the mat has shown what happened.
  const isJudged = state.version === view.version;
  const stage = isJudged ? state.stage : "trying";
  const advice = isJudged && view.last ? adviceFor(state, view.last) : null;
  useEffect(() => {
    if (stage === "passed") notePassed(lesson);
  }, [stage, lesson]);

  if (stage === "failed") {
    return <Verdict title={say("not_quite")} text={advice} label={say("retry")} onGo={onRetry} />;
  }
  if (stage === "passed") {
    const next = STEPS[STEPS.indexOf(lesson) + 1];
    if (!next) return <FinalScores view={view} />;
    return (
      <Verdict
        passed
        title={say(`${lesson}.well_done`)}
        text={moralOf(state, view)}
        label={say("next")}
        onGo={() => go(links.lesson(next))}
      />
    );
  }
  const [turn, grip] = [room.ownTurn.value && view.turn, fingers.grip.value];
  const missed = !grip && turn && advice;
  return (
    <section class="dock yours" data-grip={grip?.kind}>
      {/* A new step's title has the focus until the first try. */}
      <DockWords prompt={grip || view.last ? promptOf(room, fingers) : null}>
        {!room.connected.value && <p>{t("play.reconnecting")}</p>}
        <p class={missed ? "advice" : "hint"}>
          {missed || (turn ? lessonHint(at, turn) : t("hints.settling"))}
        </p>
      </DockWords>
      {grip && view.turn && (
        <FingerControls room={room} fingers={fingers} turn={view.turn} grip={grip} />
      )}
    </section>
  );
}

/** A game's own hint, except where the lesson asks for what a game would advise against. */
function lessonHint({ room, fingers, view, state: { lesson } }: Props, turn: Turn): string {
  const [grip, stage] = [fingers.grip.value, fingers.stage.value];
  if (lesson === "snap" && grip?.kind === "lean" && stage === "holding") return say("snap.holding");
  if (lesson === "convert" && !grip) return say("convert.idle");
  if (lesson === "red" && stage === "planning") return grip ? t("hints.placing") : say("red.idle");
  return hintFor(room, fingers, view, turn);
}

interface VerdictProps {
  passed?: boolean;
  title: string;
  text: string | null;
  label: string;
  onGo(): void;
}

function Verdict({ passed, title, text, label, onGo }: VerdictProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <section class={`dock verdict ${passed ? "passed" : "failed"}`}>
      <div class="dock-words" id="verdict">
        <h2>
          <Icon name={passed ? "check" : "close"} />
          {title}
        </h2>
        <p>{text}</p>
      </div>
      <button
        ref={button}
        type="button"
        class="button primary"
        aria-describedby="verdict"
        onClick={onGo}
      >
        {label}
      </button>
    </section>
  );
}
