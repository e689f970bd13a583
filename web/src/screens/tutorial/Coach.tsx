import { links } from "../../route";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";
import { passedSteps, STEPS, type Step, say } from "./steps";

/** Where the learner is in the tutorial, and what this step asks. */
export function Coach({ step, onRestart }: { step: Step; onRestart?: () => void }) {
  return (
    <section class="solo-panel coach">
      <nav aria-label={say("steps")}>
        {STEPS.map((each, index) => {
          const [title, passed] = [say(`${each}.title`), passedSteps.value.includes(each)];
          return (
            <a
              key={each}
              href={links.lesson(each)}
              class={passed ? "passed" : ""}
              title={title}
              aria-label={`${index + 1}. ${passed ? say("step_passed", { title }) : title}`}
              aria-current={each === step ? "step" : undefined}
            >
              {passed ? <Icon name="check" /> : index + 1}
            </a>
          );
        })}
      </nav>
      <header>
        <Heading>{say(`${step}.title`)}</Heading>
        {onRestart && (
          <button
            type="button"
            class="tool"
            title={say("restart")}
            aria-label={say("restart")}
            onClick={onRestart}
          >
            <Icon name="undo" />
          </button>
        )}
      </header>
      <p>{say(`${step}.goal`)}</p>
    </section>
  );
}
