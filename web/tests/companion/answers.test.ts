import { expect, test } from "vitest";
import { type Details, FAULTS, nextQuestion } from "../../src/companion/play/answers";
import type { Fault, Mat } from "../../src/companion/types";

const MAT = { singles: 6, towers: [{ colour: "white", size: 3 }], groups: [] } as unknown as Mat;

/** Every report that the quick answers can end in. */
function reportsOf(fault: Fault, mat: Mat, told: Details | null = null): Details[] {
  const question = nextQuestion(fault, mat, told);
  if (!question) return told ? [told] : [];
  return question.answers.flatMap(([, details]) => reportsOf(fault, mat, details));
}

test.each(FAULTS)("%s: no report leaves out where the played disc is", (fault) => {
  const reports = reportsOf(fault, MAT);
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.filter(({ played }) => !played)).toEqual([]);
});

test.each(FAULTS.filter((fault) => fault !== "snapped"))(
  "%s: whatever else happened, the played disc may have leaned",
  (fault) => {
    const reports = reportsOf(fault, MAT);
    const held = reports.filter(({ played }) => played === "in_hand");
    expect(held).not.toEqual([]);
    for (const report of held) expect(reports).toContainEqual({ ...report, played: "leaning" });
  },
);

test.each(FAULTS)("%s: during a capture there is no played disc to ask about", (fault) => {
  const reports = reportsOf(fault, { ...MAT, groups: [{ size: 2, towers: [] }] });
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.filter(({ played }) => played)).toEqual([]);
});
