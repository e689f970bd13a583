import { useEffect } from "preact/hooks";
import type { Turn } from "../../api/types";
import { t } from "../../i18n";
import { go, links } from "../../route";
import { hintFor } from "../room/hint";
import { SoloDock } from "../solo/SoloDock";
import type { AtTable } from "../solo/SoloScreen";
import { Verdict } from "../solo/Verdict";
import { adviceFor, moralOf } from "./advice";
import { FinalScores } from "./FinalScores";
import { notePassed, type Progress, STEPS, say } from "./steps";

type Props = AtTable<Progress>;

/** The fingers' controls while a lesson is being tried, then what came of it. */
export function LessonDock({ onRetry, ...at }: Props & { onRetry(): void }) {
  const { view, state } = at;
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
  return <SoloDock {...at} advice={advice} hint={(turn) => lessonHint(at, turn)} />;
}

/** A game's own hint, except where the lesson asks for what a game would advise against. */
function lessonHint({ room, fingers, view, state: { lesson } }: Props, turn: Turn): string {
  const [grip, stage] = [fingers.grip.value, fingers.stage.value];
  if (lesson === "snap" && grip?.kind === "lean" && stage === "holding") return say("snap.holding");
  if (lesson === "convert" && !grip) return say("convert.idle");
  if (lesson === "red" && stage === "planning") return grip ? t("hints.placing") : say("red.idle");
  return hintFor(room, fingers, view, turn);
}
