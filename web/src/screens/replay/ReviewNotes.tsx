import { useEffect, useRef } from "preact/hooks";
import { whatToDo, why } from "../../aids/words";
import type { CostlyTurn, View } from "../../api/types";
import { explain, percent } from "../../i18n";
import { namesOf } from "../../room/sides";
import { nameOf } from "../../room/words";
import { links } from "../../route";
import { seatsBySide } from "../../rules/tables";
import { PenSample, Plot } from "./Plot";
import type { Playback } from "./playback";
import type { Reviewer } from "./reviewer";
import { say } from "./text";
import { describeStep, titleOf } from "./words";

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

interface Props {
  view: View;
  playback: Playback;
  reviewer: Reviewer;
}

/** The coach's side of a replay: the chances, and the costliest turns as they are found. */
export function ReviewNotes({ view, playback, reviewer }: Props) {
  useEffect(() => {
    void reviewer.start();
    return () => {
      reviewer.pause();
      playback.suggested.value = undefined;
    };
  }, [reviewer]);

  const [review, turns] = [reviewer.review.value, reviewer.turns.value];
  return (
    <>
      {review?.lacks ? (
        <p class="muted">{say(`review.lacks.${review.lacks}`)}</p>
      ) : (
        <Progress reviewer={reviewer} />
      )}
      {review && review.chances.length > 0 && (
        <section class="replay-chart">
          <h2>{say("review.chances")}</h2>
          <p class="faint">{say("review.about")}</p>
          <Plot
            view={view}
            playback={playback}
            values={review.chances}
            ticks={QUARTERS}
            write={percent}
            marked={turns.map((turn) => turn.step)}
            label={say("review.label")}
          />
          <ol class="replay-standings">
            {seatsBySide(view).map((seats, side) => (
              <li key={seats[0]}>
                <PenSample side={side} />
                <bdi>{namesOf(view, seats)}</bdi>
                <b>{percent(review.chances[playback.index.value]?.[seats[0] ?? 0] ?? 0)}</b>
              </li>
            ))}
          </ol>
        </section>
      )}
      {turns.length > 0 && (
        <section>
          <h2>{say("review.turns")}</h2>
          <p class="faint">{say("review.as_known")}</p>
          <ol class="replay-points">
            {turns.map((turn, at) => (
              <Costly key={turn.step} view={view} playback={playback} turn={turn} number={at + 1} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

function Progress({ reviewer }: { reviewer: Reviewer }) {
  const [problem, done] = [reviewer.problem.value, reviewer.examined.value];
  const total = reviewer.review.value?.suspects.length;
  if (done === total && reviewer.turns.value.length > 0) return null;
  const doing = total === undefined ? say("review.reading") : say("review.doing", { done, total });
  return (
    <div class="review-progress">
      <p role="status">
        {problem ? explain(problem) : done === total ? say("review.none") : doing}
      </p>
      {!problem && done !== total && <progress aria-label={doing} max={total} value={done} />}
      {problem && (
        <button type="button" class="button small" onClick={() => reviewer.start()}>
          {say("review.resume")}
        </button>
      )}
    </div>
  );
}

interface CostlyProps extends Omit<Props, "reviewer"> {
  turn: CostlyTurn;
  number: number;
}

/** Opened, it shows the position before the move, with the better one drawn on it. */
function Costly({ view, playback, turn, number }: CostlyProps) {
  const { better, cause } = turn;
  const step = playback.replay.steps[turn.step];
  const isOpen = playback.suggested.value === turn;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // On a phone, its buttons would open out of sight.
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  if (!step) return null;

  function toggle() {
    playback.suggested.value = isOpen ? undefined : turn;
    playback.jumpTo(turn.step - 1);
  }

  const [usual, actual] = [percent(turn.usual), percent(turn.actual)];
  const [count, { rehearsals }] = [turn.rehearsals - turn.as_bad, turn];
  return (
    <li ref={item}>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        <b>{number}</b>
        <span>
          <small>{titleOf(step)}</small>{" "}
          {say(`review.${cause}`, {
            name: nameOf(view, turn.seat),
            from: percent(turn.actual + turn.cost),
            to: actual,
          })}
        </span>
      </button>
      {isOpen && (
        <div class="review-turn">
          <p>
            {describeStep(view, step)}{" "}
            {cause === "slip"
              ? say("review.usually_better", { count, rehearsals, usual })
              : say("review.usually", { usual })}
          </p>
          {better ? (
            <p>
              <strong>{say("review.better", { chance: percent(better.chance) })}</strong>{" "}
              {whatToDo(better)} {why(better.reason)}
            </p>
          ) : (
            <p>{say("review.sound")}</p>
          )}
          <div class="buttons small">
            <a class="button primary" href={links.retry(view.code, turn.step)}>
              {say("review.retry")}
            </a>
            <button type="button" class="button" onClick={() => playback.watch(turn.step)}>
              {say("review.watch")}
            </button>
          </div>
        </div>
      )}
    </li>
  );
}
