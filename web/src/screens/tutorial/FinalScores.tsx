import type { View } from "../../api/types";
import { t } from "../../i18n";
import { links } from "../../route";
import { ScoreRow } from "../../scores/ScoreRow";
import { Heading } from "../../ui/Heading";
import { QuickGame } from "../home/QuickGame";
import { say } from "./steps";

/** The last lesson's game as the rules scored it, and where to go from here. */
export function FinalScores({ view }: { view: View }) {
  const rows = (view.result?.players ?? []).map((standing, seat) => ({
    seat,
    standing: view.you.seats.includes(seat) ? { ...standing, name: say("you") } : standing,
  }));
  rows.sort((a, b) => a.standing.rank - b.standing.rank);
  return (
    <div class="veil">
      <section class="card final-scores">
        <Heading>{say("score.well_done")}</Heading>
        <p class="muted">{say("score.lesson")}</p>
        <ol>
          {rows.map(({ seat, standing }) => (
            <ScoreRow
              key={seat}
              standing={standing}
              terms={view.arithmetic?.[seat] ?? []}
              revealed
              ranked
            />
          ))}
        </ol>
        <div class="buttons">
          <QuickGame class="button primary">{say("score.play")}</QuickGame>
          <a class="button" href={links.sandbox}>
            {t("home.sandbox")}
          </a>
        </div>
      </section>
    </div>
  );
}
