import { useLayoutEffect } from "preact/hooks";
import { files } from "../../api/client";
import { language, t } from "../../i18n";
import { links } from "../../route";
import { whyOver } from "../../scores/ending";
import { useRevealed } from "../../scores/revealed";
import { ShareGame } from "../../sharing/ShareResult";
import { Download } from "../../ui/Download";
import { Heading } from "../../ui/Heading";
import { Button } from "../parts/Button";
import type { AtTable } from "../table";
import { say } from "../text";
import type { TableView } from "../types";
import { Results, winnersOf } from "./Results";

export function Reveal({ table, view, isLeaving }: AtTable & { isLeaving: boolean }) {
  const [revealed, setRevealed] = useRevealed(view);
  const onOtherScreens = table.presence.value?.revealed ?? 0;
  useLayoutEffect(() => {
    if (onOtherScreens > revealed) setRevealed(onOtherScreens);
  }, [onOtherScreens]);
  const shown = isLeaving ? view.seats : revealed;

  function revealNext() {
    setRevealed(shown + 1);
    table.reveal(shown + 1);
  }

  const { result, arithmetic, other_bets } = view;
  if (!result || !arithmetic || !other_bets) return null;
  const breakdown = { result, arithmetic, other_bets };
  const next = result.players[shown];
  return (
    <section class="real-column">
      <Heading key={next ? "over" : "won"}>{next ? t("score.over") : winnersOf(breakdown)}</Heading>
      <p class="muted">{whyOver(view)}</p>
      <Results
        table={view}
        breakdown={breakdown}
        shown={shown}
        colours={view.players.map(({ colour }) => colour)}
      />
      {next ? (
        <Button look="primary" onClick={revealNext}>
          {t("score.reveal", { name: next.name })}
        </Button>
      ) : (
        <>
          {isLeaving && <p role="status">{t("score.rematch_called")}</p>}
          <Evening view={view} />
          {(table.takesPart || view.rematch) && (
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
    </section>
  );
}

function Evening({ view }: { view: TableView }) {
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
