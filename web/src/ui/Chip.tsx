import type { Colour } from "../api/types";

/** A disc seen from above. It always goes with words, so it is hidden from screen readers. */
export function Chip({ colour }: { colour: Colour }) {
  return <span class={`chip ${colour}`} aria-hidden="true" />;
}
