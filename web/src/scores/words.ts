import type { Term } from "../api/types";

export const signed = (number: number) => String(number).replace("-", "−");

/** One product of a sum, such as "− 2 × 3". */
export function productOf({ of, discs, each }: Term, index: number): string {
  // A hand that costs nothing is still what is taken away.
  const sign = each < 0 || of === null ? "− " : index > 0 ? "+ " : "";
  return `${sign}${Math.abs(each)} × ${discs}`;
}
