/** The parts of the printed sheet that are filled in by hand. */

import type { TableRules, Term } from "../../api/types";
import { eitherOf, t } from "../../i18n";
import { EXAMPLE, useExample } from "../../rules/answers";
import { VARIANT_COUNTS } from "../../rules/tables";
import { figuresOf } from "../../rules/words";
import { productOf, signed } from "../../scores/words";
import { wordsFor } from "../parts/BetLabel";
import { say } from "../text";
import { COLOURS } from "../types";
import { sayOnPaper } from "./paper-text";

const SEATS = [...Array(Math.max(...VARIANT_COUNTS)).keys()];

/** A score leaves out a price or starting points of 0, but their column needs its cell. */
function cellsOf(terms: Term[], fixed: ("price" | "start")[]): string[] {
  const counted = terms.filter(({ kind }) => kind !== "price" && kind !== "start");
  const cellOf = (kind: Term["kind"]) => {
    const term = terms.find((each) => each.kind === kind);
    return term ? productOf(term, counted.length) : "0";
  };
  return [...counted.map(productOf), ...fixed.map(cellOf)];
}

/** `starts` gives the starting points in words, if there are any. */
export function ScoreSheet({ table, starts }: { table: TableRules; starts: string }) {
  const prices = table.scoring.stakes.map(({ price }) => price ?? 0);
  const fixed = (["price", "start"] as const).filter((kind) =>
    kind === "price" ? prices.some(Boolean) : starts,
  );
  const columns = ["name", "bet", "own", "other", "hand", ...fixed, "score"] as const;
  const figures = { ...figuresOf(table), prices: eitherOf(prices.map(String)) };
  const worked = useExample(table);
  const example = worked
    ? [
        sayOnPaper("example", EXAMPLE),
        wordsFor(worked.bet),
        ...cellsOf(worked.terms, fixed),
        signed(worked.score),
      ]
    : [];
  return (
    <section>
      <header>
        <h2>{sayOnPaper("sheet")}</h2>
        {COLOURS.map((colour) => (
          <p key={colour}>
            {say(`count.towers.${colour}`)} <span class="real-blank" />
          </p>
        ))}
      </header>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{sayOnPaper(`column.${column}`, figures)}</th>
            ))}
          </tr>
          <tr>
            {example.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              {columns.map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {starts && <small>{starts}</small>}
    </section>
  );
}

export function BetSlips({ table }: { table: TableRules }) {
  return (
    <section>
      <h2>{sayOnPaper("slips")}</h2>
      <ol class="real-slips">
        {SEATS.map((seat) => (
          <li key={seat}>
            <p>
              {sayOnPaper("column.name")} <span class="real-blank" />
            </p>
            <p>
              {COLOURS.map((colour) => (
                <span key={colour}>{t(`colour_title.${colour}`)}</span>
              ))}
            </p>
            <p>
              {table.scoring.stakes.map(({ number }) => (
                <b key={number}>{number}</b>
              ))}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
