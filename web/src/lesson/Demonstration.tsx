import { useState } from "preact/hooks";
import type { ExampleScore } from "../api/types";
import { t } from "../i18n";
import { nameOf, productOf, signed } from "../scores/words";
import { MovieScreen } from "../table/MovieScreen";
import { PauseButton } from "../table/PauseButton";
import { StepArt } from "../ui/Art";
import { Chip } from "../ui/Chip";
import type { LessonMovie } from "./film";
import { say } from "./text";

interface Props {
  movie: LessonMovie;
  title: string;
  scored: boolean;
  paused: boolean;
  onPause(paused: boolean): void;
}

/** A loop or, while it is paused, two stills. */
export function Demonstration({ movie, title, scored, paused, onPause }: Props) {
  const [moving, setMoving] = useState<ExampleScore[] | null>(null);
  const scores = (!paused && moving) || movie.scoresAt(movie.looks.length);
  const drawing = <StepArt step={scored ? "bet" : "lean"} />;
  return (
    <>
      <div class="lesson-movies">
        <div>
          <MovieScreen
            movie={movie}
            label={title}
            still={paused ? movie.stills[0] : undefined}
            onLook={(look) => setMoving(movie.scoresAt(look))}
          >
            {drawing}
          </MovieScreen>
          {paused && <b>{say("before")}</b>}
        </div>
        {paused && (
          <div>
            <MovieScreen movie={movie} label={say("after")} still={movie.stills[1]}>
              {drawing}
            </MovieScreen>
            <b>{say("after")}</b>
          </div>
        )}
      </div>
      <PauseButton paused={paused} onChange={onPause} />
      {scored && <ol class="lesson-scores">{scores.map(scoreLine)}</ol>}
    </>
  );
}

function scoreLine({ colour, number, terms, score }: ExampleScore) {
  return (
    <li key={colour}>
      <span>
        <Chip colour={colour} />
        {number === null
          ? t(`colour_title.${colour}`)
          : say("bet_on", { number, colour: t(`colour.${colour}`) })}
      </span>
      <small>
        {terms.map((term, at) => (
          <span key={term.of ?? term.kind}>
            {productOf(term, at)} {term.of ? <Chip colour={term.of} /> : nameOf(term)}
          </span>
        ))}
      </small>
      <b>{signed(score)}</b>
    </li>
  );
}
