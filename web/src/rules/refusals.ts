import type { Problem } from "../api/types";
import { explain, t } from "../i18n";

/** Each rule is checked as it is typed, so only the bases of a large table can still be refused. */
const isAboutBases = ({ code }: Problem) => code === "bad_rule";

/** For a `Form` that holds the house rules. */
export const RULE_REFUSALS = {
  fieldOf: (problem: Problem) => (isAboutBases(problem) ? "bases" : undefined),
  wordsFor: (problem: Problem) =>
    isAboutBases(problem) ? t("setup.too_many_bases") : explain(problem),
};
