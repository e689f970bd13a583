/** Whose lesson it is, and what it shows. */

import { useEffect, useState } from "preact/hooks";
import { orRefusal, useAnswer } from "../api/answer";
import { api, call } from "../api/client";
import { Refusal } from "../api/transport";
import type { Demonstration, TableLesson, TableRules } from "../api/types";
import { chosenRules, draft } from "../companion/setup/draft";
import { links, roomLink } from "../route";
import { type ChosenRules, rulesFor } from "../rules/house-rules";
import { type LessonMovie, movieOf } from "./film";
import { SHOTS, STEPS } from "./steps";
import type { Step } from "./text";

interface Plan extends TableLesson {
  names: string[];
  /** The link to where the table came from. */
  back: string;
}

const ask = <Answer>(path: string, players: number, rules: ChosenRules) =>
  call<Answer>("POST", path, undefined, { players, rules: rulesFor(players, rules) });

/** By the rules of the game with that code or, with none, by those of the companion's form. */
async function planFor(code: string): Promise<Plan> {
  if (code) {
    const { seats, rules, players, mode } = await api.view(code);
    const lesson = await ask<TableLesson>("/lesson", seats, rules);
    const names = players.map(({ name, bot }) => (bot ? "" : name));
    return { ...lesson, names, back: roomLink(mode, code) };
  }
  const { players, names } = draft.value;
  const lesson = await ask<TableLesson>("/lesson", players, chosenRules(draft.value)).catch(
    // A form that was left half filled in is no reason to go without the lesson.
    () => ask<TableLesson>("/lesson", players, {}),
  );
  return { ...lesson, names, back: links.companion };
}

export const usePlan = (code: string, tries: number) =>
  useAnswer([code, tries], () => planFor(code));

type Movies = Partial<Record<Step, LessonMovie | Refusal>>;

/** They are all fetched in turn, from the step on show, while the table reads. */
export function useMovies(table: TableRules | undefined, first: Step): Movies {
  const [movies, setMovies] = useState<Movies>({});
  useEffect(() => {
    let isWanted = true;
    async function fetchAll({ seats, rules }: TableRules) {
      for (const step of new Set([first, ...STEPS])) {
        const shot = SHOTS[step];
        if (!shot || !isWanted) continue;
        const filmed = await orRefusal(ask<Demonstration>(`/lesson/${step}`, seats, rules));
        const movie = filmed instanceof Refusal ? filmed : movieOf(filmed, shot);
        if (isWanted) setMovies((others) => ({ ...others, [step]: movie }));
      }
    }
    if (table) void fetchAll(table);
    return () => {
      isWanted = false;
    };
  }, [table]);
  return movies;
}
