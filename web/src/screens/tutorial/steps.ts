import * as v from "valibot";
import type { components } from "../../api/schema";
import { addTexts } from "../../i18n";
import type english from "../../locales/en/tutorial.json";
import { preference, soundItems } from "../../storage";

export type Progress = components["schemas"]["Progress"];
export type NewLesson = components["schemas"]["NewLesson"];

export const say = addTexts<typeof english>(
  "tutorial",
  import.meta.glob("../../locales/*/tutorial.json", { eager: true, import: "default" }),
);

/** The bet is placed on a form, and then played out in the lesson on the score. */
export const STEPS = ["lean", "snap", "convert", "capture", "red", "bet", "score"] as const;
export type Step = (typeof STEPS)[number];

export const passedSteps = preference("tutorial", soundItems(v.picklist(STEPS)), []);

export function notePassed(step: Step): void {
  if (!passedSteps.peek().includes(step)) passedSteps.value = [...passedSteps.peek(), step];
}
