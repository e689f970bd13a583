import { useEffect, useMemo, useState } from "preact/hooks";
import { ReportLink } from "../../aids/ReportLink";
import { api, call } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { Problem, Replay as Steps, View } from "../../api/types";
import { explain, listOf, t } from "../../i18n";
import { links, redirect } from "../../route";
import { keepRevealed } from "../../scores/revealed";
import { Choice } from "../../ui/Choice";
import { Heading } from "../../ui/Heading";
import { lazy } from "../../ui/lazy";
import { TopBar } from "../../ui/TopBar";
import { Chart } from "./Chart";
import { PlaybackControls } from "./PlaybackControls";
import { Playback } from "./playback";
import { ReviewNotes } from "./ReviewNotes";
import { Reviewer } from "./reviewer";
import { ShareTurn } from "./ShareTurn";
import { say } from "./text";
import { describePoint, titleOf } from "./words";
import "./replay.css";

const Mat = lazy(async () => (await import("./Mat")).Mat);

/** In ms. The server lets go of an opened file that nobody has asked about for five minutes. */
const REMIND_EVERY = 120_000;

export function Replay({ code, reviewing }: { code: string; reviewing: boolean }) {
  const [game, setGame] = useState<{ view: View; playback: Playback } | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);

  useEffect(() => {
    async function open() {
      const view = await api.view(code);
      const replay = await call<Steps>("GET", `/rooms/${code}/replay`);
      // A replay shows the winner and every score.
      keepRevealed(code, view.seats);
      setGame({ view, playback: new Playback(code, replay) });
    }
    open().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error);
    });
  }, [code]);

  useEffect(() => {
    if (!game) return;
    const reminder = setInterval(() => api.view(code).catch(() => {}), REMIND_EVERY);
    return () => {
      clearInterval(reminder);
      game.playback.stop();
    };
  }, [game]);

  if (game) return <Viewer code={code} reviewing={reviewing} {...game} />;
  const early = problem?.code === "wrong_phase";
  const trouble = problem?.code === "no_such_room" ? say("gone") : problem && explain(problem);
  return (
    <div class="page">
      <TopBar />
      <main class="placeholder">
        <p role="status">{early ? say("too_early") : (trouble ?? t("common.loading"))}</p>
        {problem && (
          <a class="button primary" href={early ? links.room(code) : links.home}>
            {say(early ? "to_the_game" : "home")}
          </a>
        )}
      </main>
    </div>
  );
}

interface ViewerProps {
  code: string;
  reviewing: boolean;
  view: View;
  playback: Playback;
}

function Viewer({ code, reviewing, view, playback }: ViewerProps) {
  const reviewer = useMemo(() => new Reviewer(code), [code]);
  const winners = view.result?.winners ?? [];
  const index = playback.index.value;

  // The slider and the mat have their own uses for the arrows.
  function stepByArrows(event: KeyboardEvent) {
    const busy = event.target instanceof Element && event.target.closest("input, canvas, dialog");
    if (busy || event.altKey || event.metaKey) return;
    if (event.key === "ArrowRight") void playback.watch(playback.index.peek() + 1);
    if (event.key === "ArrowLeft") playback.jumpTo(playback.index.peek() - 1);
  }
  useEffect(() => {
    addEventListener("keydown", stepByArrows);
    return () => removeEventListener("keydown", stepByArrows);
  }, [playback]);

  return (
    <div class="page replay-page">
      <TopBar />
      <main class={`replay ${playback.hasPoses ? "" : "bare"}`} data-step={index}>
        <header>
          <p class="eyebrow">{say("title")}</p>
          <Heading>{say("won", { count: winners.length, names: listOf(winners) })}</Heading>
        </header>
        {playback.hasPoses && <Mat set={view.set} playback={playback} />}
        <PlaybackControls view={view} playback={playback} />
        <div class="replay-notes">
          <Choice
            legend={say("notes.legend")}
            quiet
            options={[false, true]}
            value={reviewing}
            label={(isReview) => say(isReview ? "notes.review" : "notes.scores")}
            onChange={(isReview) => redirect((isReview ? links.review : links.replay)(code))}
          />
          {reviewing ? (
            <ReviewNotes view={view} playback={playback} reviewer={reviewer} />
          ) : (
            <ScoreNotes view={view} playback={playback} />
          )}
          {playback.stillsOnly.value && <p class="faint">{say("stills")}</p>}
          {!playback.hasPoses && !reviewing && <p class="faint">{say("no_poses")}</p>}
          <div class="buttons small">
            {playback.hasPoses && <ShareTurn view={view} playback={playback} />}
            {playback.hasPoses && <ReportLink code={code} step={index} />}
            <a class="button" href={links.room(code)}>
              {say("result")}
            </a>
          </div>
        </div>
      </main>
    </div>
  );
}

function ScoreNotes({ view, playback }: { view: View; playback: Playback }) {
  const { turning_points: points, steps } = playback.replay;
  const index = playback.index.value;
  return (
    <>
      <Chart view={view} playback={playback} />
      {points.length > 0 && (
        <section>
          <h2>{say("points")}</h2>
          <ol class="replay-points">
            {points.map((point, at) => (
              <li key={`${point.step} ${point.kind}`}>
                <button
                  type="button"
                  aria-current={point.step === index}
                  onClick={() => playback.watch(point.step)}
                >
                  <b>{at + 1}</b>
                  <span>
                    <small>{titleOf(steps[point.step] as Steps["steps"][number])}</small>{" "}
                    {describePoint(view, point)}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
