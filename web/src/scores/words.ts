import type { Term } from "../api/types";
import { t } from "../i18n";

export const signed = (number: number) => String(number).replace("-", "−");

/** What a term counts, such as "in hand". */
export const nameOf = ({ kind, of, discs }: Term) =>
  t(`score.terms.${kind === "towers" ? (of ?? "white") : kind}`, { count: discs });

/** One product of a sum, such as "− 2 × 3". A price or starting points are only a number. */
export function productOf({ kind, discs, each }: Term, index: number): string {
  // A hand that costs nothing is still what is taken away.
  const sign = each < 0 || kind === "hand" ? "− " : index > 0 ? "+ " : "";
  const times = kind === "price" || kind === "start" ? "" : ` × ${discs}`;
  return `${sign}${Math.abs(each)}${times}`;
}
