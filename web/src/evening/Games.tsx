import facts from "../api/facts.json";
import { listOf, t } from "../i18n";
import { LengthField } from "./EveningField";
import { say } from "./text";
import type { AtEvening } from "./types";

const RULES = ["points", "ties", "out", "missed", "level"] as const;
const FIGURES = { first: facts.evening.first_place, missed: facts.evening.missed_game };

/** The games so far, how many there are to be, and how they are scored. */
export function Games({ room, view, evening, Correction }: AtEvening) {
  const { games, planned } = evening;
  const isHost = view.you.host && view.saved;
  const setGames = (to: number) => room.act(null, { type: "set_games", games: to });
  return (
    <>
      {games.map((game) => {
        const { number, result } = game;
        const text = t("score.wins", {
          names: listOf(result.winners),
          count: result.winners.length,
        });
        return (
          <div key={number} class="evening-game">
            <p>{say("in_game", { number, text })}</p>
            {isHost && Correction && (
              <Correction room={room} game={game} label={say("games.correct", { number })} />
            )}
          </div>
        );
      })}
      {isHost && !view.rematch && (
        <LengthField value={planned} least={games.length} onChange={setGames} />
      )}
      {isHost && !view.rematch && games.length > 0 && games.length < planned && (
        <button type="button" class="button" onClick={() => setGames(games.length)}>
          {say("games.stop")}
        </button>
      )}
      <p class="faint">{RULES.map((rule) => say(`rules.${rule}`, FIGURES)).join(" ")}</p>
    </>
  );
}
