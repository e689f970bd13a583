/** The three answers in short. They stay in view, since one change can move all three. */

import type { Appraisal, Comparison } from "../../api/types";
import { listOf, percent } from "../../i18n";
import { say } from "./text";

const ANSWERS = {
  bets: ({ bets }: Appraisal) =>
    listOf(bets.filter((bet) => bet.worth_making).map(({ number }) => String(number))),
  seats({ positions }: Appraisal) {
    const shares = positions.map(({ value }) => value);
    const least = Math.round(100 * Math.min(...shares));
    return say("glance.range", { least, most: percent(Math.max(...shares)) });
  },
  close: ({ close }: Appraisal) => percent(close.value),
};

type Question = keyof typeof ANSWERS;
const QUESTIONS = Object.keys(ANSWERS) as Question[];

const answer = (question: Question, of?: Appraisal) => (of ? ANSWERS[question](of) : "…");

export function Glance(props: { comparison: Comparison | null; isStale: boolean }) {
  const { comparison, isStale } = props;
  return (
    <div class="glance" role="status" aria-label={say("glance.title")} aria-busy={isStale}>
      {QUESTIONS.map((question) => (
        <p key={question}>
          <small>{say(`glance.${question}`)}</small>{" "}
          <b class="chosen">{answer(question, comparison?.chosen)}</b>{" "}
          <small>
            {say("glance.original", { answer: answer(question, comparison?.original) })}
          </small>
        </p>
      ))}
    </div>
  );
}
