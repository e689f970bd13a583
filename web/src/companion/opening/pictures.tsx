import type { View } from "../../api/types";
import { say } from "../text";

/** The mat from above, to scale, in millimetres. */
export function BasesPicture({ view }: { view: View }) {
  const radius = (view.set.circle ?? 0) / 2;
  const edge = radius * 1.08;
  const box = [-edge, -edge, 2 * edge, 2 * edge].join(" ");
  return (
    <svg class="real-mat" viewBox={box} role="img" aria-label={say("bases.picture")}>
      <circle r={edge} fill="#b9a27c" />
      <circle r={radius} fill="none" stroke="#213033" stroke-width="3" />
      <circle r="5" fill="#213033" />
      {view.board.map(({ colour, stacks: [stack] }) => (
        <circle
          key={stack?.discs[0]}
          class={colour ?? ""}
          cx={stack?.centre[0]}
          cy={-(stack?.centre[1] ?? 0)}
          r={(view.set.diameter ?? 0) / 2}
        />
      ))}
    </svg>
  );
}

export function RedDisc({ face }: { face: "+" | "-" }) {
  const width = face === "+" ? 10 : 24;
  const height = face === "+" ? 10 : 6;
  return (
    <svg class="real-red" viewBox="-24 -24 48 48" aria-hidden="true">
      <circle r="24" fill="#d9482f" />
      <circle r="18" fill="#c73d27" />
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={height / 2}
        fill="#f6f1e5"
      />
    </svg>
  );
}
