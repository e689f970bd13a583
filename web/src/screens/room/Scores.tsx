import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { files } from "../../api/client";
import type { Standing, View } from "../../api/types";
import { EveningButton } from "../../evening/EveningButton";
import { listOf, t } from "../../i18n";
import { useRematch } from "../../room/rematch";
import type { Room } from "../../room/room";
import { describeEvent } from "../../room/words";
import { links } from "../../route";
import { onePerSide } from "../../rules/tables";
import { whyOver } from "../../scores/ending";
import { useSharedReveal } from "../../scores/revealed";
import { ScoreRow } from "../../scores/ScoreRow";
import { ShareGame } from "../../sharing/ShareResult";
import { chime } from "../../sound";
import { Download } from "../../ui/Download";
import { Heading } from "../../ui/Heading";
import { NextTime } from "../home/NextTime";
import { Towers } from "./Players";

interface Props {
  room: Room;
  view: View;
  afterwards?: ComponentChildren;
}

export function Scores({ room, view, afterwards }: Props) {
  const [revealed, setRevealed] = useSharedReveal(room, view, false);
  const leaving = useRematch(room, view, revealed >= view.seats);
  const shown = leaving ? view.seats : revealed;
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const latest = shown < view.seats ? sheet.current?.querySelectorAll("li")[shown - 1] : null;
    if (latest) latest.scrollIntoView({ block: "nearest" });
    else sheet.current?.scrollTo(0, 0);
  }, [shown]);
  if (!view.result || !view.ending) return null;
  const { players, winners } = view.result;
  const next = players[shown];
  const rows = players.map((standing, seat) => ({ standing, seat }));
  if (!next) rows.sort((a, b) => a.standing.rank - b.standing.rank);

  function reveal() {
    chime();
    setRevealed(shown + 1);
  }

  return (
    <section class="card scores">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
      <div ref={sheet} class="scores-sheet" tabIndex={0}>
        <Heading key={next ? "over" : "won"}>
          {next
            ? t("score.over")
            : t("score.wins", { names: listOf(winners), count: winners.length })}
        </Heading>
        <p class="muted">
          {next && view.last && !view.last.eliminated && describeEvent(view, view.last)}{" "}
          {whyOver(view)} {!next && tieNote(view, players)}
        </p>
        <Towers view={view} />
        <ol aria-live="polite">
          {rows.map(({ standing, seat }) => (
            <ScoreRow
              key={seat}
              standing={standing}
              side={view.players[seat]?.colour}
              terms={view.arithmetic?.[seat] ?? []}
              revealed={seat < shown}
              ranked={!next}
            />
          ))}
        </ol>
        {!next && !view.evening && <NextTime view={view} />}
      </div>
      {leaving && (
        <p role="status">{t(view.evening ? "score.evening.called" : "score.rematch_called")}</p>
      )}
      {next ? (
        <div class="buttons" key="reveal">
          <button type="button" class="button primary" onClick={reveal}>
            {t("score.reveal", { name: next.name })}
          </button>
        </div>
      ) : (
        <div class="buttons" key="after">
          {afterwards ?? <WhatNext room={room} view={view} />}
        </div>
      )}
    </section>
  );
}

function WhatNext({ room, view }: Props) {
  return (
    <>
      <ShareGame view={view} />
      <a class="button" href={links.replay(room.code)}>
        {t("score.replay")}
      </a>
      {view.saved && (
        <Download class="button" path={files.record(room.code)}>
          {t("score.record")}
        </Download>
      )}
      {view.evening && (
        <EveningButton class="button primary" label={t("score.evening.standings")} />
      )}
      {!view.evening && (room.tokens.length > 0 || view.rematch) && (
        <button type="button" class="button primary" onClick={() => room.rematch()}>
          {t(view.rematch ? "score.join_rematch" : "score.rematch")}
        </button>
      )}
    </>
  );
}

/** Explains equal scores between rivals. Team-mates always have them. */
function tieNote(view: View, players: Standing[]): string {
  const rivals = onePerSide(view, players);
  const level = rivals.flatMap((a, seat) =>
    rivals
      .slice(seat + 1)
      .flatMap((b) => (a.score !== null && a.score === b.score ? [a.rank === b.rank] : [])),
  );
  const broken = level.includes(false) && view.ending !== "no_base";
  return [broken && t("score.tie_broken"), level.includes(true) && t("score.tie_shared")]
    .filter(Boolean)
    .join(" ");
}
