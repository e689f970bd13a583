import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { clamp } from "../../fingers/geometry";
import { seatsBySide } from "../../rules/tables";
import type { Playback } from "./playback";

const HEIGHT = 190;
const MARGIN = { left: 40, right: 12, top: 26, bottom: 20 };
const MARK_RADIUS = 9;
/** Each side has its dashes as well as its colour. */
const PENS = [
  { stroke: "#e6bd72" },
  { stroke: "#7fe6c8", "stroke-dasharray": "7 4" },
  { stroke: "#ff9fb2", "stroke-dasharray": "0.1 4.5" },
  { stroke: "#8fbcff", "stroke-dasharray": "9 4 0.1 4" },
  { stroke: "#f4efe3", "stroke-dasharray": "2.5 5" },
];

/** Round numbers that enclose `low` and `high`. */
export function ticksFor(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 5);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.floor(low / gap);
  const count = Math.max(1, Math.ceil(high / gap) - first) + 1;
  return Array.from({ length: count }, (_, at) => (first + at) * gap);
}

function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([box]) => box && setWidth(box.contentRect.width));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

interface Props {
  view: View;
  playback: Playback;
  /** By step, and then by seat. */
  values: (number | null)[][];
  ticks: number[];
  write(value: number): string;
  /** Steps, which are numbered in this order. */
  marked: number[];
  label: string;
}

/** A line for each side, over the steps of a replay. Pointing at it scrubs. */
export function Plot({ view, playback, values, ticks, write, marked, label }: Props) {
  const [box, width] = useWidth();
  const { steps } = playback.replay;
  const [low, high] = [ticks[0] ?? 0, ticks.at(-1) ?? 1];
  const [span, floor] = [width - MARGIN.left - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (index: number) => MARGIN.left + span * (playback.last ? index / playback.last : 0.5);
  const y = (value: number) => floor - ((floor - MARGIN.top) * (value - low)) / (high - low);
  const [index, sides] = [playback.index.value, seatsBySide(view)];

  function scrub(event: PointerEvent) {
    if (event.buttons !== 1 || !box.current) return;
    const along = (event.clientX - box.current.getBoundingClientRect().left - MARGIN.left) / span;
    playback.jumpTo(Math.round(clamp(along, 0, 1) * playback.last));
  }

  const lineOf = (seat: number) =>
    values.flatMap((row, at) => (row[seat] == null ? [] : `${x(at)},${y(row[seat])}`)).join(" ");

  // Marks that are close together move aside, and keep a leg on their step.
  const numbered = marked.map((step, at) => ({ step, number: at + 1 }));
  numbered.sort((a, b) => a.step - b.step);
  const marks = numbered.map(({ step }) => x(step));
  const apart = 2 * MARK_RADIUS + 2;
  for (const at of marks.keys()) {
    const room = width - MARK_RADIUS - apart * (marks.length - 1 - at);
    marks[at] = Math.min(room, Math.max(marks[at] ?? 0, (marks[at - 1] ?? -apart) + apart));
  }

  const turns = ticksFor(0, steps.at(-1)?.turn_number ?? 0).flatMap((turn) => {
    const at = steps.findIndex((step) => step.turn_number === turn && !step.is_count);
    return at < 0 ? [] : [{ turn, at }];
  });

  return (
    <div ref={box} onPointerDown={scrub} onPointerMove={scrub}>
      <svg width={width} height={HEIGHT} role="img" aria-label={label}>
        {ticks.map((value) => (
          <g key={value} class={value === 0 ? "axis zero" : "axis"}>
            <path d={`M${MARGIN.left} ${y(value)}h${span}`} />
            <text x={MARGIN.left - 6} y={y(value) + 4} text-anchor="end">
              {write(value)}
            </text>
          </g>
        ))}
        {turns.map(({ turn, at }) => (
          <g key={turn} class="axis">
            <text x={x(at)} y={HEIGHT - 4} text-anchor="middle">
              {turn}
            </text>
          </g>
        ))}
        {numbered.map(({ step, number }, at) => (
          <g key={number} class="mark">
            <path d={`M${marks[at]} ${2 * MARK_RADIUS}L${x(step)} ${MARGIN.top}V${floor}`} />
            <circle cx={marks[at]} cy={MARK_RADIUS + 1} r={MARK_RADIUS} />
            <text x={marks[at]} y={MARK_RADIUS + 5} text-anchor="middle">
              {number}
            </text>
          </g>
        ))}
        <path class="now" d={`M${x(index)} ${MARGIN.top - 4}V${floor + 4}`} />
        {sides.map(([seat = 0], side) => {
          const value = values[index]?.[seat];
          return (
            <g key={seat}>
              <polyline class="pen" points={lineOf(seat)} {...PENS[side]} />
              {value != null && (
                <circle cx={x(index)} cy={y(value)} r={4} fill={PENS[side]?.stroke} />
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

export function PenSample({ side }: { side: number }) {
  return (
    <svg viewBox="0 0 30 8" aria-hidden="true">
      <path class="pen" d="M2 4h26" {...PENS[side]} />
    </svg>
  );
}
