import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FRAME } from "../room/pace";
import { Hand } from "./hand";
import type { Movie } from "./movie";
import { Stage } from "./stage";
import "../styles/movie.css";

interface Props {
  movie: Movie;
  label: string;
  /** The one look to show. Without it, the movie loops. */
  still?: number;
  onLook?(index: number): void;
  /** Shown instead where there is no WebGL. */
  children: ComponentChildren;
}

export function MovieScreen({ movie, label, still, onLook, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene, setScene] = useState<{ stage: Stage; hand: Hand } | "failed" | null>(null);

  // One stage serves every movie of a set, as a new one has to compile its shaders.
  useEffect(() => {
    if (!canvas.current) return;
    try {
      const stage = new Stage(canvas.current, canvas.current, movie.set);
      const hand = new Hand(movie.set);
      stage.camera.closeUp = movie.shot;
      stage.scene.add(hand);
      stage.extras.push(hand);
      // For scripts that look at the mat, as the browser tests do.
      Object.assign(canvas.current, { discs: () => stage.discs.centres() });
      setScene({ stage, hand });
      return () => stage.dispose();
    } catch (error) {
      console.warn(error);
      setScene("failed");
    }
  }, []);

  useEffect(() => {
    if (!scene || scene === "failed") return;
    const { stage, hand } = scene;
    function show(index: number) {
      stage.discs.show(movie.looks[index] ?? []);
      hand.hold(movie.grips?.[index] ?? null);
      stage.redraw();
      onLook?.(index);
    }
    stage.camera.closeUp = movie.shot;
    hand.scale.x = movie.fromLeft ? -1 : 1;
    show(still ?? 0);
    if (still !== undefined) return;
    // By the clock, so that a slow device drops looks and keeps the pace.
    const start = performance.now();
    const due = () => Math.round((performance.now() - start) / FRAME) % movie.looks.length;
    const timer = setInterval(() => show(due()), FRAME);
    return () => clearInterval(timer);
  }, [scene, movie, still]);

  return (
    <div class="movie">
      {scene === "failed" ? children : <canvas ref={canvas} role="img" aria-label={label} />}
    </div>
  );
}
