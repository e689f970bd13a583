import { useEffect, useState } from "preact/hooks";
import { files } from "../../api/client";
import type { View } from "../../api/types";
import { gameOf } from "../../evening/game-of";
import { language, listOf, t } from "../../i18n";
import { type HeldGame, lookUp } from "../../room/held-games";
import { openRecord } from "../../room/records";
import { awaitedSeats } from "../../room/seats";
import { heldRooms } from "../../room/tokens";
import { links, roomLink } from "../../route";
import { Download } from "../../ui/Download";
import { FileButton } from "../../ui/FileButton";

/** Few, since each room that is gone counts as a wrong code against this address. */
const AT_A_TIME = 6;

/** This browser's games, the latest first, and a way to open a downloaded one. */
export function Games() {
  const [rooms] = useState(heldRooms);
  const [asked, setAsked] = useState(AT_A_TIME);
  const [games, setGames] = useState<HeldGame[]>([]);

  useEffect(() => {
    const batch = rooms.slice(asked - AT_A_TIME, asked);
    void Promise.all(batch.map(lookUp)).then((found) =>
      setGames((before) => [...before, ...found.flat()]),
    );
  }, [asked]);

  return (
    <section class="games">
      {games.length > 0 && (
        <>
          <h2>{t("home.games.title")}</h2>
          <ol>
            {games.map((game) => (
              <GameRow key={game.view.code} {...game} />
            ))}
          </ol>
        </>
      )}
      <div class="buttons small">
        {asked < rooms.length && (
          <button type="button" class="button" onClick={() => setAsked(asked + AT_A_TIME)}>
            {t("home.games.more")}
          </button>
        )}
        <a class="button" href={links.calculator}>
          {t("home.calculator")}
        </a>
        <FileButton accept=".json,.gz" onPick={openRecord}>
          {t("home.games.open_record")}
        </FileButton>
      </div>
    </section>
  );
}

function stateOf(view: View) {
  if (view.phase === "lobby" || view.phase === "over") return view.phase;
  return awaitedSeats(view).some((seat) => view.you.seats.includes(seat)) ? "yours" : "playing";
}

function GameRow({ view, date }: HeldGame) {
  const { code, mode, players } = view;
  const state = stateOf(view);
  const winners = view.result?.winners ?? [];
  const day = date && new Date(date).toLocaleDateString(language.value, { dateStyle: "medium" });
  const download = t("home.games.download", { code });
  return (
    <li>
      <a href={roomLink(mode, code)}>
        <bdi>{listOf(players.map((player) => player.name)) || t("home.games.nobody")}</bdi>
        <small>
          <span class={state === "yours" ? state : ""}>
            {winners.length > 0
              ? t("home.games.won", { names: listOf(winners) })
              : t(`home.games.${state}`)}
          </span>
          {day && ` · ${day}`}
          {view.evening && ` · ${t("score.evening.game", gameOf(view.evening))}`}
          {mode === "companion" && ` · ${t("home.games.real")}`} · {code}
        </small>
      </a>
      {state === "over" && (
        <a class="tool" href={links.replay(code)} aria-label={t("home.games.replay_of", { code })}>
          {t("home.games.replay")}
        </a>
      )}
      {state === "over" && (
        <Download class="tool" path={files.record(code)} title={download} aria-label={download} />
      )}
    </li>
  );
}
