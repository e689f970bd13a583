import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { TableRules } from "../../api/types";
import { sidesOf } from "../../room/sides";
import { revise } from "../setup/draft";
import { useStoredState } from "../stored-state";
import type { TableView } from "../types";

/** The count form's fields, as typed. Hands and eliminations are by side. */
const COUNTS = v.object({
  white: v.string(),
  black: v.string(),
  discs: v.string(),
  hands: v.array(v.string()),
  out: v.array(v.boolean()),
});
export type Counts = v.InferOutput<typeof COUNTS>;

export const handOf = ({ hands, out }: Counts, side: number) =>
  out[side] ? 0 : Number(hands[side]);

/** As the server takes it, by seat. */
export const countOf = (counts: Counts, { sides }: TableRules) => ({
  white: Number(counts.white),
  black: Number(counts.black),
  discs: Number(counts.discs),
  hands: sides.map((side) => handOf(counts, side)),
  eliminated: sides.flatMap((side, seat) => (counts.out[side] ? [seat] : [])),
});

/** A set whose size was corrected is that size the next time a table is set up, too. */
export function rememberSet({ discs }: Counts, { rules }: TableRules): void {
  if (Number(discs) !== rules.discs) revise({ discs });
}

/** A count with gaps is left blank, since a wrong figure that looks right would go unchecked. */
function reportedCounts(view: TableView): Counts {
  const known = (count: number) => (view.companion.counts_are_whole ? String(count) : "");
  const sides = sidesOf(view);
  return {
    white: known(view.towers.white),
    black: known(view.towers.black),
    discs: String(view.rules.discs),
    hands: sides.map((side) => known(side.hand)),
    out: sides.map((side) => side.eliminated),
  };
}

/** The fields that were changed by hand stay, and the others follow the reports. */
function keepTyped(typed: Counts, before: Counts, now: Counts): Counts {
  const field = <T>(of: (counts: Counts) => T) => (of(typed) === of(before) ? of(now) : of(typed));
  return {
    white: field(({ white }) => white),
    black: field(({ black }) => black),
    discs: field(({ discs }) => discs),
    hands: now.hands.map((_, side) => field(({ hands }) => hands[side] ?? "")),
    out: now.out.map((_, side) => field(({ out }) => out[side] ?? false)),
  };
}

/** What was typed stays while the form is open. Once it is closed, further play starts it afresh. */
export function useCounts(view: TableView): [Counts, (counts: Counts) => void] {
  const reported = reportedCounts(view);
  const subject = `${view.code} ${JSON.stringify(reported)}`;
  const [stored, store] = useStoredState("count", COUNTS, subject, reported);
  const [edit, setEdit] = useState({ typed: stored, before: reported });
  const counts = keepTyped(edit.typed, edit.before, reported);
  useLayoutEffect(() => store(counts), [edit, subject]);
  return [counts, (typed) => setEdit({ typed, before: reported })];
}
