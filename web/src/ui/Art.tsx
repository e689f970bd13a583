/** Small scenes of discs, drawn from a low angle with the origin on the mat. */

import type { ComponentChildren } from "preact";

const PAINTS = {
  white: { face: "#f6f1e5", dish: "#e6dfce", upper: "#cfc6b2", lower: "#17191d" },
  black: { face: "#30343b", dish: "#23262c", upper: "#15171b", lower: "#cfc6b2" },
  red: { face: "#d9482f", dish: "#c73d27", upper: "#9c2c1b", lower: "#8c2718" },
};

// Not in a style sheet, since a result's card takes a scene out of the page.
const SHADOW = { fill: "#1a120880", filter: "blur(4px)" };
const FIELD = {
  fill: "none",
  stroke: "#fff6dc",
  "stroke-dasharray": "0.1 4",
  "stroke-linecap": "round",
  "stroke-width": 1.4,
  opacity: 0.8,
} as const;

interface Placed {
  x: number;
  y: number;
  colour: keyof typeof PAINTS;
}

function Disc({ x, y, colour, tilt = 0 }: Placed & { tilt?: number }) {
  const paint = PAINTS[colour];
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt})`}>
      <path d="M-40-8v8a40 15 0 0 0 80 0v-8z" fill={paint.lower} />
      <path d="M-40-16v8a40 15 0 0 0 80 0v-8z" fill={paint.upper} />
      <ellipse cy="-16" rx="40" ry="15" fill={paint.face} />
      <ellipse cy="-16" rx="30" ry="10.5" fill={paint.dish} />
      {colour === "red" && <ellipse cy="-16" rx="8" ry="3" fill="#f6f1e5" />}
    </g>
  );
}

function Shadow({ x, y }: { x: number; y: number }) {
  return <ellipse {...SHADOW} cx={x + 4} cy={y + 4} rx="44" ry="16" />;
}

function Tower({ x, y, colour, size = 1 }: Placed & { size?: number }) {
  const heights = Array.from({ length: size }, (_, level) => y - 16 * level);
  return (
    <>
      <Shadow x={x} y={y} />
      {heights.map((height) => (
        <Disc key={height} x={x} y={height} colour={colour} />
      ))}
    </>
  );
}

/** A base, a leaner to its right, and the field between them. */
function Lean({ x, y, colour }: Placed) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Shadow x={96} y={0} />
      <Tower x={0} y={0} colour={colour} />
      <g {...FIELD}>
        <path d="M20-18C26-48 62-40 62 0" />
        <path d="M10-18C12-74 84-70 86-44" />
        <path d="M0-18C-4-104 122-104 116-40" />
        <path d="M-20-18C-26-48-62-40-62 0" />
        <path d="M-10-18C-12-76-92-66-88 0" />
      </g>
      <g class="art-sway">
        <Disc x={98} y={-20} colour={colour} tilt={36} />
      </g>
    </g>
  );
}

function Scene({ box, children }: { box: string; children: ComponentChildren }) {
  return (
    <svg class="art" viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}

export function HeroArt() {
  return (
    <Scene box="-300 -190 600 350">
      <radialGradient id="linen" cx="42%" cy="40%" r="70%">
        <stop stop-color="#d2bb94" />
        <stop offset="1" stop-color="#9c8764" />
      </radialGradient>
      <ellipse {...SHADOW} cy="16" rx="292" ry="134" />
      <ellipse rx="296" ry="136" fill="#2b4245" />
      <ellipse
        rx="291"
        ry="132"
        fill="none"
        stroke="#bea782"
        stroke-dasharray="5 4"
        stroke-width=".8"
      />
      <ellipse rx="285" ry="128" fill="url(#linen)" />
      <ellipse cy="-2" rx="264" ry="115" fill="none" stroke="#213033" stroke-width="2.5" />
      <g transform="scale(.62)">
        <Tower x={-240} y={-70} colour="black" size={4} />
        <Tower x={-40} y={-128} colour="red" />
        <g transform="scale(-1 1)">
          <Lean x={-262} y={-78} colour="black" />
        </g>
      </g>
      <g transform="scale(1.3)">
        <Lean x={-48} y={44} colour="white" />
      </g>
    </Scene>
  );
}

export function StepArt({ step }: { step: "lean" | "capture" | "bet" }) {
  return (
    <Scene box="-130 -95 260 135">
      <ellipse cy="2" rx="128" ry="36" fill="#b39d78" />
      {step === "lean" && <Lean x={-44} y={4} colour="white" />}
      {step === "capture" && <Tower x={0} y={4} colour="black" size={4} />}
      {step === "bet" && (
        <>
          <Tower x={-50} y={4} colour="white" size={3} />
          <Tower x={50} y={4} colour="black" size={2} />
        </>
      )}
    </Scene>
  );
}
