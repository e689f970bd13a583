import type { Evening, NextGame } from "../api/types";
import { language, listOf, t } from "../i18n";
import { gameOf } from "./game-of";
import { say } from "./text";

export const pointsText = (points: number) => points.toLocaleString(language.value);

export function progressOf(evening: Evening): string {
  if (evening.champions.length > 0) return say("over");
  const isBetweenGames = evening.games.length >= evening.number;
  return isBetweenGames ? say("after", gameOf(evening)) : t("score.evening.game", gameOf(evening));
}

export const championsOf = ({ champions }: Evening) =>
  say("champions", { names: listOf(champions), count: champions.length });

export function describeNext({ first, sitting_out: resting }: NextGame): string {
  const rests = say("next.resting", { names: listOf(resting), count: resting.length });
  return [say("next.first", { name: first }), resting.length > 0 && rests]
    .filter(Boolean)
    .join(" ");
}
