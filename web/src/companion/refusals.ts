/** What to correct in a form that has the size of the set. `discs` is that size, as it was typed. */

import facts from "../api/facts.json";
import type { Problem } from "../api/types";
import { hasText, t } from "../i18n";
import { isAllowed } from "../rules/house-rules";
import { RULE_REFUSALS } from "../rules/refusals";
import { say } from "./text";

const isOutOfRange = ({ code }: Problem, discs: string) =>
  ["bad_rule", "bad_request"].includes(code) && !isAllowed("discs", Number(discs));

export function whyRefused(problem: Problem, discs: string): string {
  if (isOutOfRange(problem, discs)) return say("deal.range", { most: facts.most_discs });
  const key = `companion.refused.${problem.code}`;
  return hasText(key) ? t(key) : RULE_REFUSALS.wordsFor(problem);
}

export const fieldRefused = (problem: Problem, discs: string) =>
  isOutOfRange(problem, discs) ? "discs" : RULE_REFUSALS.fieldOf(problem);
