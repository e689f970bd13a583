import { useEffect, useState } from "preact/hooks";
import { Refusal } from "./transport";

/** The answer to the latest `question`, which is JSON. Until it comes, the one before; at first, null. */
export function useAnswer<Question, Answer>(
  question: Question,
  ask: (question: Question) => Promise<Answer>,
): Answer | Refusal | null {
  const [answer, setAnswer] = useState<Answer | Refusal | null>(null);
  useEffect(() => {
    let latest = true;
    void orRefusal(ask(question)).then((given) => latest && setAnswer(given));
    return () => {
      latest = false;
    };
  }, [JSON.stringify(question)]);
  return answer;
}

export function orRefusal<Answer>(request: Promise<Answer>): Promise<Answer | Refusal> {
  return request.catch((error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

export const unlessRefused = <Answer>(answer: Answer | Refusal | null) =>
  answer instanceof Refusal ? null : answer;
