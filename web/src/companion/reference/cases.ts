/** Which lines answer each question at this table, and where each comes from. */

import type { View } from "../../api/types";
import type en from "../../locales/en/companion-rulings.json";

type Words = typeof en.rulings;
export type Case = keyof Words["case"];
export type Line = [mark: keyof Words["mark"], line: keyof Words["line"]];

export function casesFor({ variant, rules }: View): [Case, Line[]][] {
  const inVariant = (...lines: Line[]) => (variant ? lines : []);
  const played: Line =
    rules.played === "return" ? ["house", "played_returns"] : ["ruling", "played_stays"];
  const variantTower: Line =
    rules.capture === "choice" ? ["house", "tower_choice"] : ["ruling", "tower_turn"];
  const tower: Line = variant ? variantTower : ["base", "tower_own"];
  const survivors: Line =
    rules.elimination === "skip" ? ["house", "skip"] : ["ruling", "alternate"];
  const ends: Line =
    rules.last_round === "finish" ? ["house", "finishes"] : [variant ? "variant" : "base", "ends"];
  const strict = rules.red !== "forgiving";
  const strictRed: Line[] = variant
    ? [["variant", "eliminated"], ["ruling", "clear_up"], survivors]
    : [["base", "loses"]];

  // biome-ignore format: a case on each line reads as a table
  const cases: Record<Case, Line[]> = {
    dropped: [["base", "retry"], ["ruling", "retry_more"], played],
    fell: [["base", "fell"], played],
    touched: [["base", "touched"], tower, ["ruling", "parted"], played],
    snapped: [["base", "snapped"]],
    capture: [["base", "capture"], ["ruling", "set_down"], tower],
    line: [["ruling", "on_line"], ["base", "out"]],
    flipped: [["base", "flipped_fault"], ["ruling", "flipped"]],
    moved: [["base", "moved"], ["ruling", "moved_more"], ["ruling", "toppled"]],
    lean: [["base", "lean"], ["ruling", "lean_more"]],
    no_support: variant ? [["ruling", "lay_base"]] : [["base", "no_base"], ["departure", "no_base_when"]],
    nudged: [["base", "nudged"], ["ruling", "nudged_more"]],
    red: strict ? strictRed : [["house", "forgiven"]],
    colour: variant ? [["variant", "swaps"], ["ruling", "swaps_fault"], survivors] : [["base", "keeps"]],
    last: [ends, ["ruling", "ends_more"], ...(strict ? inVariant(["ruling", "last_red"]) : [])],
    tie: [[variant ? "variant" : "ruling", "tie"], ["ruling", "tie_shared"]],
  };
  return Object.entries(cases) as [Case, Line[]][];
}
