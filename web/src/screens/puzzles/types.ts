import type { components } from "../../api/schema";

export type Listed = components["schemas"]["ListedPuzzle"];
export type Listing = components["schemas"]["PuzzleList"];
export type Progress = components["schemas"]["PuzzleProgress"];
