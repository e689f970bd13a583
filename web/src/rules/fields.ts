/** The fields that several stored forms have, each with what it falls back to. */

import * as v from "valibot";
import facts from "../api/facts.json";
import { PLAYER_COUNTS, VARIANT } from "./tables";

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

export const TEXT = v.fallback(v.string(), "");
export const PLAYERS = v.fallback(v.picklist(PLAYER_COUNTS), VARIANT.seats);
export const TREMOR = v.fallback(upTo(facts.tremor.most), facts.tremor.default);
/** How a game on the screen is played. */
export const PLAY = {
  clock: v.fallback(upTo(facts.clock.longest), facts.clock.default),
  aids: v.fallback(v.boolean(), facts.aids.default),
  by_feel: v.fallback(v.boolean(), false),
};
/** As typed, so that it can be empty. */
export const DISCS = v.fallback(v.string(), String(VARIANT.rules.discs));
