/** The usual ways each fault turns out, so that one more tap tells it. */

import { say } from "../text";
import type { Fault, FaultReport, Heap, Mat } from "../types";

export const FAULTS = ["fell", "touched", "snapped", "out", "moved", "red"] as const;

interface Named {
  label: string;
  heap: Heap;
}

export type Details = Omit<FaultReport, "faults">;

interface Question {
  ask: string;
  answers: [label: string, details: Details][];
}

export const towersOn = (mat: Mat): Named[] =>
  mat.towers.map(({ colour, size }, index) => ({
    label: say(`fault.tower.${colour}`, { size }),
    heap: { towers: [index] },
  }));

export const groupsOn = (mat: Mat): Named[] =>
  mat.groups.map(({ size }, index) => ({
    label: say("fault.group", { size }),
    heap: { groups: [index] },
  }));

const singlesOn = (mat: Mat, ...counts: number[]): Named[] =>
  counts
    .filter((count) => count <= mat.singles)
    .map((count) => ({ label: say("fault.singles", { count }), heap: { singles: count } }));

/** Two towers alike make one answer. */
const distinct = (pieces: Named[]) => [...new Map(pieces.map((p) => [p.label, p])).values()];

function each(pieces: Named[], answer: (piece: Named) => Question["answers"][number]) {
  return distinct(pieces).map(answer);
}

/** What is still to be asked, given the answer so far. Null once the report is whole. */
export function nextQuestion(fault: Fault, mat: Mat, told: Details | null): Question | null {
  if (mat.groups.length > 0) return told ? null : whileCapturing(fault, mat);
  if (told) return told.played ? null : aboutThePlayedDisc(told);
  return firstQuestion(fault, mat);
}

function aboutThePlayedDisc(told: Details): Question {
  return {
    ask: say("fault.played"),
    answers: (["in_hand", "leaning"] as const).map((played) => [
      say(`fault.place.${played}`),
      { ...told, played },
    ]),
  };
}

function firstQuestion(fault: Fault, mat: Mat): Question {
  const pieces = [...singlesOn(mat, 1, 2, 3), ...towersOn(mat)];
  switch (fault) {
    case "touched":
      return {
        ask: say("fault.ask.touched"),
        answers: [
          ...each(pieces, ({ label, heap }) => [
            say("fault.with_played", { what: label }),
            { played: "in_group", touching: [heap] },
          ]),
          ...each(singlesOn(mat, 2, 3), ({ label, heap }) => [
            say("fault.without_played", { what: label }),
            { touching: [heap] },
          ]),
          [say("fault.parted"), {}],
        ],
      };
    case "snapped":
      return {
        ask: say("fault.ask.taken"),
        answers: each(pieces, ({ label, heap }) => [label, { played: "in_hand", to_hand: heap }]),
      };
    case "out":
      return {
        ask: say("fault.ask.out"),
        answers: each(pieces, ({ label, heap }) => [label, { to_hand: heap }]),
      };
    case "red":
      return {
        ask: say("fault.ask.red"),
        answers: [
          [say("fault.nothing"), {}],
          [say("fault.only_played"), { played: "on_red" }],
          ...each(pieces, ({ label, heap }) => [label, { on_red: heap }]),
        ],
      };
    default:
      return aboutThePlayedDisc({});
  }
}

/** No disc is played yet. A fault that moves other pieces too needs the full form. */
function whileCapturing(fault: Fault, mat: Mat): Question {
  const taken = fault === "snapped" || fault === "out";
  const singles = taken ? singlesOn(mat, 1, 2) : [];
  const held = groupsOn(mat).flatMap((group) => [
    group,
    ...singles.map(({ label, heap }) => ({
      label: `${group.label} + ${label}`,
      heap: { ...group.heap, ...heap },
    })),
  ]);
  return {
    ask: say("fault.ask.capturing"),
    answers: [
      ...each(held, ({ label, heap }) => [say("fault.held", { what: label }), { to_hand: heap }]),
      [say("fault.left"), {}],
    ],
  };
}
