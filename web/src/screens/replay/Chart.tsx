import type { ReplayStep, View } from "../../api/types";
import { t } from "../../i18n";
import { namesOf } from "../../room/sides";
import { seatsBySide } from "../../rules/tables";
import { PenSample, Plot, ticksFor } from "./Plot";
import type { Playback } from "./playback";
import { say } from "./text";

/** Each side's score, had the game ended at each step. */
export function Chart({ view, playback }: { view: View; playback: Playback }) {
  const { steps, turning_points: points, counts_are_whole: whole } = playback.replay;
  const scores = [...new Set(steps.flatMap((step) => step.scores))].filter((each) => each !== null);
  const step = steps[playback.index.value];
  return (
    <section class="replay-chart">
      <h2>{say("chart.title")}</h2>
      <p class="faint">{say(whole ? "chart.about" : "chart.partial")}</p>
      <Plot
        view={view}
        playback={playback}
        values={steps.map((each) => each.scores)}
        ticks={ticksFor(Math.min(0, ...scores), Math.max(0, ...scores))}
        write={signed}
        marked={points.map((point) => point.step)}
        label={say("chart.label")}
      />
      {step && <Standings view={view} step={step} />}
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
              <PenSample side={side} />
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
