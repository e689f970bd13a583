import { effect } from "@preact/signals";
import { drawArrow } from "../../aids/drawings";
import type { DiscSet } from "../../api/types";
import type { Pixel } from "../../table/camera";
import { Discs } from "../../table/discs";
import { watchPointer } from "../../table/pointer";
import { Stage } from "../../table/stage";
import type { Playback } from "./playback";

const TURN = 40; // px of drag that one press stands for
const ORBITS: Record<string, Pixel> = {
  ArrowLeft: { x: -TURN, y: 0 },
  ArrowRight: { x: TURN, y: 0 },
  ArrowUp: { x: 0, y: TURN },
  ArrowDown: { x: 0, y: -TURN },
};
const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** Show a playback on a canvas that can be turned and zoomed. Throws where there is no WebGL. */
export function mountReplay(
  canvas: HTMLCanvasElement,
  frame: HTMLElement,
  set: DiscSet,
  playback: Playback,
): () => void {
  const stage = new Stage(canvas, frame, set);
  const listening = new AbortController();
  // For scripts that look at the mat, as the browser tests do.
  Object.assign(canvas, {
    project: stage.camera.project.bind(stage.camera),
    discs: () => stage.discs.centres(),
  });

  function orbit(by: Pixel) {
    stage.camera.orbit(by);
    stage.redraw();
  }

  function zoom(factor: number, about: Pixel) {
    // The page may have scrolled since the camera last measured it.
    stage.camera.fit(canvas.getBoundingClientRect(), frame.getBoundingClientRect());
    stage.camera.zoom(factor, about);
    stage.redraw();
  }

  function pressed(event: KeyboardEvent) {
    const [turn, factor] = [ORBITS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(turn || factor)) return;
    const { x, y, width, height } = frame.getBoundingClientRect();
    if (turn) orbit(turn);
    if (factor) zoom(factor, { x: x + width / 2, y: y + height / 2 });
    event.preventDefault();
  }

  const pointer = {
    drag: () => ({ move: orbit }),
    pinch: zoom,
    wheel: (notches: number, at: Pixel) => zoom(1.15 ** -notches, at),
    tap() {},
    hover() {},
  };
  watchPointer(canvas, pointer, listening.signal);
  canvas.addEventListener("keydown", pressed, { signal: listening.signal });

  const stopDiscs = effect(() => {
    stage.discs.show(playback.film.stacks.value);
    stage.redraw();
  });
  const stopMarks = effect(() => {
    const marks = playback.replay.steps[playback.index.value]?.event?.marks ?? [];
    const look = { tone: "alarm", radius: 0.85 * set.diameter, line: 0.85, glow: 0.25 } as const;
    stage.rings.show(marks.map(({ x, y }) => ({ x, y, ...look })));
    stage.redraw();
  });
  const ghost = new Discs(set, 0.65);
  const stopBetterMove = effect(() => {
    const turn = playback.suggested.value;
    if (!turn?.better || playback.index.value !== turn.step - 1) return;
    const arrow = drawArrow(set, turn.better);
    ghost.show(turn.better.kind === "lift" ? [] : turn.better.stacks);
    stage.scene.add(ghost, arrow.object);
    stage.redraw();
    return () => {
      stage.scene.remove(ghost, arrow.object);
      arrow.dispose();
      stage.redraw();
    };
  });
  return () => {
    stopBetterMove();
    stopDiscs();
    stopMarks();
    listening.abort();
    stage.dispose();
  };
}
