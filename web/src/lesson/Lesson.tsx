import { useLayoutEffect, useState } from "preact/hooks";
import { unlessRefused } from "../api/answer";
import { Refusal } from "../api/transport";
import { useAwake } from "../companion/awake";
import { draft } from "../companion/setup/draft";
import { explain, t } from "../i18n";
import { reducedMotion } from "../motion";
import { go, links } from "../route";
import { HouseRulesNotice } from "../rules/HouseRulesNotice";
import { usualTable } from "../rules/tables";
import { HeroArt, StepArt } from "../ui/Art";
import { Heading } from "../ui/Heading";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { TopBar } from "../ui/TopBar";
import { PracticeButton } from "./Practice";
import { useMovies, usePlan } from "./plan";
import { SHOTS, STEPS } from "./steps";
import { say, wordsAt } from "./text";
import "./lesson.css";

const Demonstration = lazy(async () => (await import("./Demonstration")).Demonstration);

/** The lesson for a group round one phone. Its step is in the address, so Back and reload work. */
export function Lesson({ step: asked, code }: { step: string; code: string }) {
  const step = STEPS.find((each) => each === asked) ?? "goal";
  const index = STEPS.indexOf(step);
  const [before, after] = [STEPS[index - 1], STEPS[index + 1]].map(
    (s) => s && links.teach(s, code),
  );
  const [tries, setTries] = useState(0);
  const [paused, setPaused] = useState(reducedMotion.matches);
  const answer = usePlan(code, tries);
  const plan = unlessRefused(answer);
  const movie = useMovies(plan?.table, step)[step];
  const problem = [answer, movie].find((each) => each instanceof Refusal);
  // The goal quotes no number, so it need not wait for the rules.
  const table = plan?.table ?? (step === "goal" && !code && usualTable(draft.value.players));
  const title = table ? wordsAt(table, "title", step) : say(`title.${step}`);
  const back = plan?.back ?? links.companion;
  useAwake();

  // At once, or a quick key would turn the page from the step before.
  useLayoutEffect(() => {
    function turnPage({ key, altKey, metaKey }: KeyboardEvent) {
      const link = { ArrowLeft: before, ArrowRight: after }[key];
      if (link && !altKey && !metaKey && !document.querySelector("dialog[open]")) go(link);
    }
    addEventListener("keydown", turnPage);
    return () => removeEventListener("keydown", turnPage);
  }, [step]);

  function picture() {
    if (problem) {
      return (
        <div class="placeholder">
          <p role="alert">{explain(problem)}</p>
          <button type="button" class="button" onClick={() => setTries(tries + 1)}>
            {say("again")}
          </button>
        </div>
      );
    }
    if (!SHOTS[step]) return step === "goal" ? <HeroArt /> : <StepArt step="lean" />;
    if (!movie || movie instanceof Refusal) return <p class="placeholder">{t("common.loading")}</p>;
    const shown = { movie, title, paused, scored: step === "bet" };
    return <Demonstration {...shown} onPause={setPaused} />;
  }

  return (
    <div class="page lesson-page">
      <TopBar planned={plan ? { players: plan.table.seats, rules: plan.table.rules } : undefined}>
        <a class="tool" href={back} aria-label={say("leave")}>
          <Icon name="close" />
        </a>
      </TopBar>
      <main class="lesson" data-step={step}>
        <header>
          <p class="eyebrow">{say("step", { step: index + 1, steps: STEPS.length })}</p>
          <Heading key={step}>{title}</Heading>
        </header>
        <div class="lesson-picture">{picture()}</div>
        <div class="lesson-words">
          {table && (
            <p>{wordsAt(step === "practice" && plan ? plan.practice : table, "text", step)}</p>
          )}
          {plan && step === "goal" && <HouseRulesNotice table={plan.table} />}
        </div>
        <nav aria-label={t("rules.teach")}>
          {before && (
            <a class="button" href={before}>
              {say("previous")}
            </a>
          )}
          {after ? (
            <a class="button primary" href={after}>
              {say("next")}
            </a>
          ) : (
            <>
              <a class="button" href={back}>
                {say(code ? "to_the_game" : "to_the_set_up")}
              </a>
              {plan && <PracticeButton practice={plan.practice} names={plan.names} />}
            </>
          )}
        </nav>
      </main>
    </div>
  );
}
