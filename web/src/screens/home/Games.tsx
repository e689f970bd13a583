import { useEffect, useState } from "preact/hooks";
import { files } from "../../api/client";
import type { View } from "../../api/types";
import { gameOf } from "../../evening/game-of";
import { language, listOf, t } from "../../i18n";
import { type HeldGame, lookUp } from "../../room/held-games";
import { awaitedSeats } from "../../room/seats";
import { heldRooms } from "../../room/tokens";
import { links, roomLink } from "../../route";
import { Download } from "../../ui/Download";

/** Few, since each room that is gone counts as a wrong code against this address. */
const AT_A_TIME = 6;

/** This browser's games, the latest first. */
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

  const hasOlder = asked < rooms.length;
  if (games.length === 0 && !hasOlder) return null;
  return (
    <section class="games">
      <h2>{t("home.games.title")}</h2>
      <ol>
        {games.map((game) => (
          <GameRow key={game.view.code} {...game} />
        ))}
      </ol>
      {hasOlder && (
        <div class="buttons small">
          <button type="button" class="button" onClick={() => setAsked(asked + AT_A_TIME)}>
            {t("home.games.more")}
          </button>
        </div>
      )}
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
