import type { Evening, View } from "../api/types";
import { tableOf } from "../rules/tables";
import type { Card } from "../sharing/card";
import { say } from "./text";
import { pointsText } from "./words";

export function cardOfEvening(view: View, { standings, champions, games }: Evening): Card {
  return {
    kind: "evening",
    date: view.created,
    winners: champions,
    summary: say("card", { count: games.length }),
    rows: standings.map(({ rank, name, points, wins, played }) => ({
      rank,
      name,
      score: pointsText(points),
      detail: [say("played", { count: played }), wins > 0 && say("wins", { count: wins })]
        .filter(Boolean)
        .join(" · "),
    })),
    tables: games.map((game) => tableOf(game.result.players.length, game)),
  };
}
