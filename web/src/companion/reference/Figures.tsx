/** Line drawings for the printed sheet. They still read when printed in black and white. */

import type { JSX } from "preact";

const MAT = 52;

/** Seen from the side, on its lower right edge. */
function Disc(props: { x: number; y?: number; tilt?: number; black?: boolean }) {
  const { x, y = MAT, tilt = 0, black } = props;
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <rect x="-38" y="-8" width="38" height="8" rx="1.5" fill="#fff" />
      <rect x="-38" y={black ? -8 : -4} width="38" height="4" rx="1" fill="#000" />
    </g>
  );
}

function Finger({ path, width }: { path: string; width: number }) {
  return (
    <>
      <path d={path} stroke-width={width + 2.4} />
      <path d={path} stroke-width={width} stroke="#fff" />
    </>
  );
}

const mat = <path d={`M2 ${MAT + 0.6}H98`} />;

const DRAWINGS = {
  disc: (
    <>
      <Finger path="M27 7C46 1 68 6 92 25" width={9} />
      <Finger path="M28 48C46 53 66 48 92 31" width={11} />
      <path d="M106 16H84L78 26L84 42H106z" fill="#fff" stroke="none" />
      <path d="M24.5 7.5l7-2M25.5 47.5l8 1.5" stroke-width="5" stroke="#bbb" />
      <circle cx="31" cy="26.7" r="15" fill="#fff" />
      <circle cx="31" cy="26.7" r="11" stroke-width="0.5" />
    </>
  ),
  base: (
    <>
      {mat}
      <Disc x={44} />
      <Disc x={94} black />
    </>
  ),
  leaner: (
    <>
      {mat}
      <g stroke-dasharray="0.1 3">
        <path d="M36 42C38 30 54 32 56 50M29 42C30 20 62 22 66 50M22 42C20 10 58 8 62 20" />
      </g>
      <Disc x={44} />
      <Disc x={88} tilt={38} />
    </>
  ),
  group: (
    <>
      {mat}
      <Disc x={52} />
      <Disc x={60} y={MAT - 8} />
      <Disc x={90} black />
      <path d="M58 30l2-9M66 34l7-6M49 29l-3-8" />
    </>
  ),
  tower: (
    <>
      {mat}
      {[0, 1, 2].map((level) => (
        <Disc key={level} x={69} y={MAT - 8 * level} />
      ))}
      <path d="M50 5v16m-5-5l5 5 5-5" />
    </>
  ),
  red: (
    <>
      <circle cx="27" cy="32" r="18" fill="#d9482f" />
      <circle cx="73" cy="32" r="18" fill="#d9482f" />
      <path d="M27 32h0.1" stroke="#fff" stroke-width="9" />
      <path d="M66 32h14" stroke="#fff" stroke-width="4" />
    </>
  ),
} satisfies Record<string, JSX.Element>;

export const FIGURES = Object.keys(DRAWINGS) as (keyof typeof DRAWINGS)[];

export function Figure({ of }: { of: keyof typeof DRAWINGS }) {
  return (
    <svg viewBox="0 -3 100 61" aria-hidden="true">
      {DRAWINGS[of]}
    </svg>
  );
}
