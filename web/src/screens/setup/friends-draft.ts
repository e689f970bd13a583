import { EVENING } from "../../evening/choice";
import { ON_SCREEN } from "../../rules/editions";
import { PLAY, PLAYERS } from "../../rules/fields";
import { storedRules } from "../../rules/house-rules";
import { storedForm } from "../../storage";

/** The form that opens a table for friends, kept for the next game. */
export const friendsDraft = storedForm("friends", {
  players: PLAYERS,
  rules: storedRules(ON_SCREEN),
  evening: EVENING,
  ...PLAY,
});
