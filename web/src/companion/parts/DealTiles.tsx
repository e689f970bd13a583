import type { TableRules } from "../../api/types";
import { kindOfGame } from "../../rules/tables";
import { say } from "../text";
import type { Deal } from "../types";

export function DealTiles({ table, deal = table.deal }: { table: TableRules; deal?: Deal | null }) {
  const teams = kindOfGame(table) === "teams";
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
