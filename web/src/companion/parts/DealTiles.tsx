import { say } from "../text";
import type { Deal } from "../types";

export function DealTiles({ deal, players }: { deal: Deal | null; players: number }) {
  const teams = players === 4 || players === 6;
  const tiles = [
    [deal?.bases, say("deal.bases")],
    [deal?.hand, say(teams ? "deal.team_hand" : "deal.hand")],
    [deal?.unused, say("deal.unused")],
  ];
  return (
    <ol class="real-deal" aria-live="polite">
      {tiles.map(([count, where]) => (
        <li key={where}>
          <b>{count ?? "–"}</b> {where}
        </li>
      ))}
    </ol>
  );
}
