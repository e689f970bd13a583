import type { Colour, Standing, Term } from "../api/types";
import { t } from "../i18n";
import { Chip } from "../ui/Chip";
import { Icon } from "../ui/Icon";
import { nameOf, productOf, signed } from "./words";

interface Props {
  standing: Standing;
  /** In the base game, the colour of this player's side. */
  side?: Colour | null;
  terms: Term[];
  revealed: boolean;
  /** Ranks would give away the bets still hidden. */
  ranked: boolean;
}

export function ScoreRow({ standing, side, terms, revealed, ranked }: Props) {
  const { name, bet, score, rank } = standing;
  const wins = ranked && rank === 1;
  return (
    <li class={`score-row ${revealed ? "revealed" : ""} ${wins ? "wins" : ""}`}>
      <span class="rank">{ranked ? rank : <Icon name={revealed ? "check" : "lock"} />}</span>
      <span class="score-name">
        <bdi>{name}</bdi>
        {wins && <Icon name="crown" />}
        {side && (
          <span class="score-side">
            <Chip colour={side} />
            {t(`colour_title.${side}`)}
          </span>
        )}
        {revealed && bet && (
          <span class="score-bet">
            <Chip colour={bet.colour} />
            {bet.number} {t(`colour.${bet.colour}`)}
          </span>
        )}
      </span>
      <span class="sum">
        {!revealed && t("score.hidden")}
        {revealed && (score === null ? t("score.eliminated") : terms.map(termOf))}
      </span>
      <b class="score">{revealed && (score === null ? "–" : signed(score))}</b>
    </li>
  );
}

function termOf(term: Term, index: number) {
  return (
    <span key={term.of ?? term.kind}>
      {productOf(term, index)} <small>{nameOf(term)}</small>{" "}
    </span>
  );
}
