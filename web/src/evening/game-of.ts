import type { Evening } from "../api/types";

/** The figures of "Game 2 of 3". An evening may have been cut short during its game. */
export const gameOf = ({ number, planned }: Evening) => ({
  number,
  games: Math.max(number, planned),
});
