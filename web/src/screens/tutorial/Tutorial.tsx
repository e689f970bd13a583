import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Colour, TableRules } from "../../api/types";
import { go, links } from "../../route";
import { VARIANT } from "../../rules/tables";
import { BetForm } from "../../scores/BetForm";
import { attempt } from "../../ui/Toast";
import { draft } from "../setup/draft";
import { SoloScreen } from "../solo/SoloScreen";
import { SoloTable } from "../solo/table";
import { Coach } from "./Coach";
import { LessonDock } from "./LessonDock";
import { type NewLesson, notePassed, type Progress, STEPS, type Step, say } from "./steps";
import "./tutorial.css";

/** A learner's many tries are no rule to announce. */
const withUsualTries = (table: TableRules): TableRules => ({
  ...table,
  rules: { ...table.rules, tries: VARIANT.rules.tries },
});

/** It teaches the edition that "Play now" would start. */
export function Tutorial({ step: asked }: { step: string }) {
  const [bet, setBet] = useState<NewLesson["bet"]>(null);
  const known = STEPS.find((each) => each === asked) ?? "lean";
  const step: Step = known === "score" && !bet ? "bet" : known;

  const { preset } = draft.value.rules;

  // While the bet is being placed, the mat stays as it is.
  const wanted = useRef<NewLesson>({ lesson: "lean", preset });
  if (step !== "bet") wanted.current = { lesson: step, bet: step === "score" ? bet : null, preset };
  const setLesson = (on: SoloTable<Progress>) => on.send("PUT", "/lesson", wanted.current);
  const table = useMemo(() => new SoloTable<Progress>("tutorials", setLesson), []);
  const begin = () => void attempt(() => setLesson(table));
  useEffect(() => {
    if (step !== "bet") begin();
  }, [step]);

  function placeBet(colour: Colour, number: number) {
    setBet({ colour, number });
    notePassed("bet");
    go(links.lesson("score"));
  }

  return (
    <SoloScreen
      table={table}
      look={`tutorial ${step}-step`}
      planned={{ players: VARIANT.seats, rules: { preset } }}
    >
      {(at) => (
        <>
          <Coach key={step} step={step} onRestart={step === "bet" ? undefined : begin} />
          {step === "bet" && (
            <div class="veil">
              <BetForm table={withUsualTries(at.view)} name={say("you")} onBet={placeBet} />
            </div>
          )}
          {at.state.lesson === step && (
            <LessonDock {...at} onRetry={() => attempt(() => table.send("POST", "/retry"))} />
          )}
        </>
      )}
    </SoloScreen>
  );
}
