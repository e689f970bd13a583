import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ReplayStep, View } from "../../api/types";
import { clamp } from "../../fingers/geometry";
import { t } from "../../i18n";
import { namesOf } from "../../room/sides";
import { seatsBySide } from "../../rules/tables";
import type { Playback } from "./playback";
import { say } from "./text";

const HEIGHT = 190;
const MARGIN = { left: 32, right: 12, top: 26, bottom: 20 };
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
function ticksFor(low: number, high: number): number[] {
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

/** Each side's score, had the game ended at each step. Pointing at it scrubs. */
export function Chart({ view, playback }: { view: View; playback: Playback }) {
  const [box, width] = useWidth();
  const { steps, turning_points: points, counts_are_whole: whole } = playback.replay;
  const scores = [...new Set(steps.flatMap((step) => step.scores))].filter((each) => each !== null);
  const ticks = ticksFor(Math.min(0, ...scores), Math.max(0, ...scores));
  const [low, high] = [ticks[0] ?? 0, ticks.at(-1) ?? 1];
  const [span, floor] = [width - MARGIN.left - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (index: number) => MARGIN.left + span * (playback.last ? index / playback.last : 0.5);
  const y = (score: number) => floor - ((floor - MARGIN.top) * (score - low)) / (high - low);
  const [index, sides] = [playback.index.value, seatsBySide(view)];

  function scrub(event: PointerEvent) {
    if (event.buttons !== 1 || !box.current) return;
    const along = (event.clientX - box.current.getBoundingClientRect().left - MARGIN.left) / span;
    playback.jumpTo(Math.round(clamp(along, 0, 1) * playback.last));
  }

  const lineOf = (seat: number) =>
    steps
      .flatMap(({ scores }, at) => (scores[seat] == null ? [] : `${x(at)},${y(scores[seat])}`))
      .join(" ");

  // Marks that are close together move aside, and keep a leg on their step.
  const marks = points.map((point) => x(point.step));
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
    <section class="replay-chart">
      <h2>{say("chart.title")}</h2>
      <p class="faint">{say(whole ? "chart.about" : "chart.partial")}</p>
      <div ref={box} onPointerDown={scrub} onPointerMove={scrub}>
        <svg width={width} height={HEIGHT} role="img" aria-label={say("chart.label")}>
          {ticks.map((score) => (
            <g key={score} class={score === 0 ? "axis zero" : "axis"}>
              <path d={`M${MARGIN.left} ${y(score)}h${span}`} />
              <text x={MARGIN.left - 6} y={y(score) + 4} text-anchor="end">
                {signed(score)}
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
          {points.map(({ step, kind }, at) => (
            <g key={`${step} ${kind}`} class="mark">
              <path d={`M${marks[at]} ${2 * MARK_RADIUS}L${x(step)} ${MARGIN.top}V${floor}`} />
              <circle cx={marks[at]} cy={MARK_RADIUS + 1} r={MARK_RADIUS} />
              <text x={marks[at]} y={MARK_RADIUS + 5} text-anchor="middle">
                {at + 1}
              </text>
            </g>
          ))}
          <path class="now" d={`M${x(index)} ${MARGIN.top - 4}V${floor + 4}`} />
          {sides.map(([seat = 0], side) => {
            const score = steps[index]?.scores[seat];
            return (
              <g key={seat}>
                <polyline class="pen" points={lineOf(seat)} {...PENS[side]} />
                {score != null && (
                  <circle cx={x(index)} cy={y(score)} r={4} fill={PENS[side]?.stroke} />
                )}
              </g>
            );
          })}
        </svg>
      </div>
      {steps[index] && <Standings view={view} step={steps[index]} />}
    </section>
  );
}

const signed = (score: number) => String(score).replace("-", "−");

function Standings({ view, step }: { view: View; step: ReplayStep }) {
  return (
    <>
      <ol class="replay-standings">
        {seatsBySide(view).map((seats, side) => {
          const seat = seats[0] ?? 0;
          const [player, score] = [view.players[seat], step.scores[seat]];
          const colour = player?.bet?.colour ?? player?.colour ?? "white";
          return (
            <li key={seat}>
              <svg viewBox="0 0 30 8" aria-hidden="true">
                <path class="pen" d="M2 4h26" {...PENS[side]} />
              </svg>
              <span>
                <bdi>{namesOf(view, seats)}</bdi>{" "}
                <small>
                  {player?.bet?.number} {t(`colour.${colour}`)} ·{" "}
                  {say("in_hand", { number: step.hands[seat] ?? 0 })}
                </small>
              </span>
              <b>{score == null ? say("out") : signed(score)}</b>
            </li>
          );
        })}
      </ol>
      <p class="faint">{say("towers", { ...step.towers })}</p>
    </>
  );
}
