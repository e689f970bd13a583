import type { components } from "../../api/schema";
import { addTexts } from "../../i18n";
import english from "../../locales/en/tutorial.json";
import french from "../../locales/fr/tutorial.json";
import { preference } from "../../storage";

export type Progress = components["schemas"]["Progress"];
export type NewLesson = components["schemas"]["NewLesson"];

export const say = addTexts("tutorial", english, french);

/** The bet is placed on a form, and then played out in the lesson on the score. */
export const STEPS = ["lean", "snap", "convert", "capture", "red", "bet", "score"] as const;
export type Step = (typeof STEPS)[number];

export const passedSteps = preference<Step[]>("tutorial", []);

export function notePassed(step: Step): void {
  if (!passedSteps.peek().includes(step)) passedSteps.value = [...passedSteps.peek(), step];
}
