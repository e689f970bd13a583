import { files } from "../../api/client";
import { EveningButton } from "../../evening/EveningButton";
import { language, t } from "../../i18n";
import { links } from "../../route";
import { departures } from "../../rules/house-rules";
import { describeCorrection } from "../../scores/correction";
import { whyOver } from "../../scores/ending";
import { useSharedReveal } from "../../scores/revealed";
import { ShareGame } from "../../sharing/ShareResult";
import { Download } from "../../ui/Download";
import { Heading } from "../../ui/Heading";
import { Button } from "../parts/Button";
import type { AtTable } from "../table";
import { say } from "../text";
import type { TableView } from "../types";
import { Correction } from "./Correction";
import { Results, winnersOf } from "./Results";

export function Reveal({ table, view, isLeaving }: AtTable & { isLeaving: boolean }) {
  const [revealed, setRevealed] = useSharedReveal(table, view, true);
  const shown = isLeaving ? view.seats : revealed;

  const { result, arithmetic, other_bets } = view;
  if (!result || !arithmetic || !other_bets) return null;
  const breakdown = { result, arithmetic, other_bets };
  const { corrected_from: miscount } = view.companion;
  const next = result.players[shown];
  return (
    <section class="real-column">
      <Heading key={next ? "over" : "won"}>{next ? t("score.over") : winnersOf(breakdown)}</Heading>
      <p class="muted">{whyOver(view)}</p>
      {miscount && (
        <p class="corrected" role="status">
          {describeCorrection(miscount, result, !next)}
        </p>
      )}
      <Results
        table={view}
        breakdown={breakdown}
        shown={shown}
        colours={view.players.map(({ colour }) => colour)}
      />
      {next ? (
        <Button look="primary" onClick={() => setRevealed(shown + 1)}>
          {t("score.reveal", { name: next.name })}
        </Button>
      ) : (
        <>
          {isLeaving && (
            <p role="status">{t(view.evening ? "score.evening.called" : "score.rematch_called")}</p>
          )}
          {!view.evening && <Wins view={view} />}
          {view.evening && (
            <EveningButton class="button primary" label={t("score.evening.standings")} />
          )}
          {!view.evening && (table.takesPart || view.rematch) && (
            <Button look="primary" onClick={() => table.rematch()}>
              {view.rematch ? say("result.join_rematch") : t("score.rematch")}
            </Button>
          )}
          <div class="real-grid">
            <ShareGame view={view} />
            <Download class="button" path={files.sheet(view.code, language.value)}>
              {say("result.sheet")}
            </Download>
            <a class="button" href={links.replay(view.code)}>
              {t("score.replay")}
            </a>
            <Download class="button" path={files.record(view.code)}>
              {t("score.record")}
            </Download>
          </div>
        </>
      )}
      {view.you.host && view.saved && (view.evening || !view.rematch) && (
        <Correction
          room={table}
          game={{ result, rules: view.rules, departures: departures(view) }}
          label={say("correct.open")}
        />
      )}
    </section>
  );
}

function Wins({ view }: { view: TableView }) {
  return (
    <div class="real-stack">
      <h2>{say("result.evening")}</h2>
      <ol class="real-seats" aria-label={say("result.evening")}>
        {view.players.map(({ name, wins }) => (
          <li key={name}>
            <span>
              <bdi>{name}</bdi>
            </span>{" "}
            <b>{wins + Number(view.result?.winners.includes(name))}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
