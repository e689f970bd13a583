/** The fields that several stored forms have, each with what it falls back to. */

import * as v from "valibot";
import facts from "../api/facts.json";
import { PLAYER_COUNTS, VARIANT } from "./tables";

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

export const TEXT = v.fallback(v.string(), "");
export const PLAYERS = v.fallback(v.picklist(PLAYER_COUNTS), VARIANT.seats);
export const TREMOR = v.fallback(upTo(facts.tremor.most), facts.tremor.default);
export const CLOCK = v.fallback(upTo(facts.clock.longest), facts.clock.default);
export const AIDS = v.fallback(v.boolean(), facts.aids.default);
/** As typed, so that it can be empty. */
export const DISCS = v.fallback(v.string(), String(VARIANT.rules.discs));
