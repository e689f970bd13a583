import type { Colour, ScoreBreakdown, Standing, TableRules } from "../../api/types";
import { listOf, t } from "../../i18n";
import { COLOURS, onePerSide } from "../../rules/tables";
import { ScoreRow } from "../../scores/ScoreRow";
import { signed } from "../../scores/words";
import { Chip } from "../../ui/Chip";
import { wordsFor } from "../parts/BetLabel";
import { say } from "../text";

export function winnersOf({ result: { winners } }: ScoreBreakdown): string {
  return t("score.wins", { names: listOf(winners), count: winners.length });
}

interface Props {
  table: TableRules;
  breakdown: ScoreBreakdown;
  shown: number;
  /** Of each seat's side, in the base game. */
  colours?: (Colour | null)[];
}

/** The first `shown` players' scores. Ranks and ties wait for the last, as they give bets away. */
export function Results({ table, breakdown, shown, colours }: Props) {
  const { players, towers } = breakdown.result;
  const complete = shown >= players.length;
  const rows = players.map((standing, seat) => ({ standing, seat }));
  if (complete) rows.sort((a, b) => a.standing.rank - b.standing.rank);
  return (
    <>
      <p class="real-towers">
        {COLOURS.map((colour) => (
          <span key={colour}>
            <Chip colour={colour} /> {say(`count.towers.${colour}`)} <b>{towers[colour]}</b>
          </span>
        ))}
      </p>
      <ol class="real-stack" aria-live="polite">
        {rows.map(({ standing, seat }) => (
          <ScoreRow
            key={seat}
            standing={standing}
            side={colours?.[seat]}
            terms={breakdown.arithmetic[seat] ?? []}
            revealed={seat < shown}
            ranked={complete}
          />
        ))}
      </ol>
      {complete && ties(onePerSide(table, players)).map((tie) => <p key={tie}>{tie}</p>)}
      {complete && table.variant && <OtherBets breakdown={breakdown} />}
    </>
  );
}

function ties(rivals: Standing[]): string[] {
  return [...new Set(rivals.map(({ score }) => score))].flatMap((score) => {
    const level = rivals.filter((rival) => rival.score === score).sort((a, b) => a.rank - b.rank);
    if (score === null || level.length < 2) return [];
    const about = (some: Standing[]) => ({
      names: listOf(some.map(({ name }) => name)),
      hands: listOf(some.map(({ hand }) => String(hand))),
      score: signed(score),
    });
    const ranks = [...new Set(level.map(({ rank }) => rank))];
    const shared = ranks
      .map((rank) => level.filter((rival) => rival.rank === rank))
      .filter((some) => some.length > 1)
      .map((some) => say("result.tie_shared", about(some)));
    return ranks.length > 1 ? [say("result.tie_broken", about(level)), ...shared] : shared;
  });
}

function OtherBets({ breakdown: { result, other_bets } }: { breakdown: ScoreBreakdown }) {
  const rows = result.players
    .map((player, seat) => ({ ...player, others: other_bets[seat] ?? [] }))
    .filter(({ score }) => score !== null);
  return (
    <table class="real-other-bets">
      <caption>{say("result.other_bets")}</caption>
      <thead>
        <tr>
          <td />
          {rows[0]?.others.map(({ bet }) => (
            <th key={wordsFor(bet)} scope="col" aria-label={wordsFor(bet)}>
              <Chip colour={bet.colour} />
              {bet.number}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, bet: made, others }) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {others.map(({ bet, score }) => (
              <td key={wordsFor(bet)}>
                {bet.colour === made?.colour && bet.number === made.number ? (
                  <mark title={say("result.made")}>{signed(score)}</mark>
                ) : (
                  signed(score)
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
