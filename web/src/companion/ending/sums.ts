/** The calculator's form, kept as it was typed. */

import * as v from "valibot";
import { AS_WRITTEN } from "../../rules/editions";
import { DISCS, TEXT } from "../../rules/fields";
import { storedRules } from "../../rules/house-rules";
import { BASE_GAME, VARIANT, VARIANT_COUNTS } from "../../rules/tables";
import { slots, storedForm } from "../../storage";

/** The base game is scored as its two sides, however many play. */
export const SIDES = [...VARIANT_COUNTS, BASE_GAME.seats];
const MOST_SIDES = Math.max(...SIDES);

const TEXTS = slots(MOST_SIDES, v.string(), () => "");
const CLEARED = {
  white: TEXT,
  black: TEXT,
  hands: TEXTS,
  out: slots(MOST_SIDES, v.boolean(), () => false),
  /** Indexes into the table's bets. */
  bets: TEXTS,
  /** The index of whoever began. */
  first: TEXT,
};
export const BLANK = v.parse(v.object(CLEARED), {});

export const sums = storedForm("companion.sums", {
  sides: v.fallback(v.picklist(SIDES), VARIANT.seats),
  names: TEXTS,
  discs: DISCS,
  rules: storedRules(AS_WRITTEN),
  ...CLEARED,
});
export type Sums = typeof sums.value;
