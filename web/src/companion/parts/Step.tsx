import type { ComponentChildren } from "preact";
import { Heading } from "../../ui/Heading";
import { say } from "../text";

const VARIANT = ["names", "deal", "bets", "first", "bases", "red"] as const;
const BASE_GAME = ["names", "deal", "first", "bases"] as const;

interface Props {
  step: (typeof VARIANT)[number];
  variant: boolean;
  title?: string;
  children: ComponentChildren;
}

/** One screen of the set-up, with how far along it is. */
export function Step({ step, variant, title, children }: Props) {
  const steps: readonly string[] = variant ? VARIANT : BASE_GAME;
  const number = steps.indexOf(step) + 1;
  return (
    <section class="real-column">
      <p class="real-progress">
        <span class="eyebrow">{say("steps.of", { step: number, steps: steps.length })}</span>
        {steps.map((each, at) => (
          <i key={each} class={at < number ? "done" : ""} />
        ))}
      </p>
      {title && <Heading key={step}>{title}</Heading>}
      {children}
    </section>
  );
}
