import type { View } from "../../api/types";

export type Help = Pick<View, "aids" | "by_feel">;

/** From the easiest to the hardest. */
export const DIFFICULTIES = ["every_help", "gauge", "by_feel"] as const;
type Difficulty = (typeof DIFFICULTIES)[number];

export const HELP: Record<Difficulty, Help> = {
  every_help: { aids: true, by_feel: false },
  gauge: { aids: false, by_feel: false },
  by_feel: { aids: false, by_feel: true },
};

export function difficultyOf({ aids, by_feel }: Help): Difficulty {
  if (by_feel) return "by_feel";
  return aids ? "every_help" : "gauge";
}
