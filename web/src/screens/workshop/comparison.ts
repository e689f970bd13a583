import { useEffect, useState } from "preact/hooks";
import { orRefusal } from "../../api/answer";
import { api } from "../../api/client";
import type { Refusal } from "../../api/transport";
import type { Comparison } from "../../api/types";
import { rulesFor } from "../../rules/house-rules";
import type { Planned } from "../../rules/rules-link";

/** In ms. A run of taps on + is scored once, since a job that has started is never dropped. */
const SETTLES_AFTER = 200;

/** The latest answer, and whether it is still that to earlier rules. */
export function useComparison({ players, rules }: Planned) {
  const [tries, setTries] = useState(0);
  const [latest, setLatest] = useState<{ to: string; answer: Comparison | Refusal } | null>(null);
  const sent = rulesFor(players, rules);
  const question = JSON.stringify([players, sent, tries]);
  useEffect(() => {
    let isWanted = true;
    async function ask() {
      const answer = await orRefusal(api.compare(players, sent));
      if (isWanted) setLatest({ to: question, answer });
    }
    const timer = setTimeout(ask, latest ? SETTLES_AFTER : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return {
    answer: latest?.answer ?? null,
    isStale: latest?.to !== question,
    retry: () => setTries(tries + 1),
  };
}
