import { useEffect, useMemo, useState } from "preact/hooks";
import { hintedGrip } from "../../fingers/hinted";
import { t } from "../../i18n";
import { go, links } from "../../route";
import { Heading } from "../../ui/Heading";
import { attempt } from "../../ui/Toast";
import { hintFor } from "../room/hint";
import { SoloDock } from "../solo/SoloDock";
import { type AtTable, SoloScreen } from "../solo/SoloScreen";
import { SoloTable } from "../solo/table";
import { Verdict } from "../solo/Verdict";
import { noteDaily, noteSolved, solvedPuzzles, streakOn } from "./progress";
import { ShareDaily } from "./ShareDaily";
import { say } from "./text";
import type { Listed, Listing, Progress } from "./types";
import { goalOf, whyNot } from "./words";

interface Props {
  puzzle: Listed;
  listing: Listing;
  day: number;
}

export function PuzzleTable(props: Props) {
  const table = useMemo(() => {
    const catchUp = (on: SoloTable<Progress>) => on.send("GET", "");
    return new SoloTable<Progress>("puzzles", catchUp, { id: props.puzzle.id });
  }, []);
  const retry = () => attempt(() => table.send("POST", "/retry"));
  return (
    <SoloScreen table={table} look="puzzle">
      {(at) => <Panels {...props} {...at} onRetry={retry} />}
    </SoloScreen>
  );
}

function Panels(props: Props & AtTable<Progress> & { onRetry(): void }) {
  const { puzzle, listing, day, room, fingers, view, state, onRetry } = props;
  const [sharing, setSharing] = useState(false);
  // The turn's colour changes once the puzzle is over, and the goal must not.
  const [colour] = useState(view.turn?.colour ?? "white");
  const isDaily = puzzle.id === listing.daily;
  // The verdict waits until the mat has shown what happened.
  const isJudged = state.version === view.version;
  const stage = isJudged ? state.stage : "trying";
  useEffect(() => {
    if (stage === "passed") noteSolved(puzzle.id);
    if (isDaily && stage !== "trying") noteDaily(day, stage);
  }, [stage]);

  const clue = isJudged && room.ownTurn.value && hintedGrip(view, { grip: state.clue });
  function takeClue() {
    if (!clue) return;
    if (isDaily) noteDaily(day, "clued");
    fingers.takeAdvice(clue);
  }

  const advice = isJudged && view.last ? whyNot(puzzle.kind, state.cause, view.last) : null;
  return (
    <>
      <section class="solo-panel">
        <p class="eyebrow">
          {isDaily && `${t("home.puzzle")} · `}
          {say(`grades.${puzzle.grade}`)}
        </p>
        <Heading>{say(`${puzzle.kind}.title`)}</Heading>
        <p>{goalOf(puzzle.kind, colour, view)}</p>
        <div class="buttons small">
          <button
            type="button"
            class="button"
            disabled={!clue || fingers.stage.value !== "planning"}
            onClick={takeClue}
          >
            {say("clue")}
          </button>
          <a class="button" href={links.puzzles}>
            {t("home.puzzles")}
          </a>
        </div>
      </section>
      {stage === "trying" && (
        <SoloDock
          {...props}
          advice={advice}
          hint={(turn) =>
            puzzle.kind === "convert" && !fingers.grip.value
              ? say("convert.idle")
              : hintFor(room, fingers, view, turn)
          }
        />
      )}
      {stage === "failed" && (
        <Verdict title={say("not_quite")} text={advice} label={say("retry")} onGo={onRetry} />
      )}
      {stage === "passed" && (
        <Verdict
          passed
          title={say("solved")}
          text={isDaily ? t("home.streak", { count: streakOn(day) }) : say(`${puzzle.kind}.done`)}
          label={say(isDaily ? "share.open" : "next")}
          onGo={() => (isDaily ? setSharing(true) : go(linkAfter(puzzle, listing)))}
        />
      )}
      {sharing && <ShareDaily puzzle={puzzle} day={day} onClose={() => setSharing(false)} />}
    </>
  );
}

/** The next that is unsolved, or else the list. */
function linkAfter(puzzle: Listed, { puzzles }: Listing): string {
  const at = puzzles.indexOf(puzzle);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, at)];
  const next = others.find(({ id }) => !solvedPuzzles.value.includes(id));
  return next ? links.puzzle(next.id) : links.puzzles;
}
