import { t } from "../../i18n";
import { links, TODAYS_PUZZLE } from "../../route";
import { Heading } from "../../ui/Heading";
import { Icon } from "../../ui/Icon";
import { TopBar } from "../../ui/TopBar";
import { solvedPuzzles } from "./progress";
import { say } from "./text";
import type { Listed, Listing } from "./types";

const KINDS = ["lean", "convert", "capture", "trap", "win"] as const;
const GRADES = ["easy", "medium", "hard"] as const;

export function PuzzleList({ listing: { puzzles } }: { listing: Listing }) {
  const solved = puzzles.filter(({ id }) => solvedPuzzles.value.includes(id)).length;
  return (
    <div class="page">
      <TopBar />
      <main class="puzzle-list">
        <header>
          <div>
            <Heading>{t("home.puzzles")}</Heading>
            <p class="muted">{say("solved_of", { solved, total: puzzles.length })}</p>
          </div>
          <a class="button primary" href={links.puzzle(TODAYS_PUZZLE)}>
            {t("home.puzzle")}
          </a>
        </header>
        {KINDS.map((kind) => (
          <Kind key={kind} kind={kind} puzzles={puzzles.filter((each) => each.kind === kind)} />
        ))}
      </main>
    </div>
  );
}

function Kind({ kind, puzzles }: { kind: Listed["kind"]; puzzles: Listed[] }) {
  if (puzzles.length === 0) return null;
  const byGrade = GRADES.flatMap((grade) => puzzles.filter((each) => each.grade === grade));
  return (
    <section>
      <h2>{say(`${kind}.title`)}</h2>
      <ol>
        {byGrade.map(({ id, grade }, index) => (
          <li key={id}>
            <a href={links.puzzle(id)}>
              {solvedPuzzles.value.includes(id) ? (
                <b class="solved" role="img" aria-label={`${index + 1}, ${say("solved")}`}>
                  <Icon name="check" />
                </b>
              ) : (
                <b>{index + 1}</b>
              )}
              <small>{say(`grades.${grade}`)}</small>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
