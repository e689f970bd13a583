/** The parts of the printed sheet that are filled in by hand. */

import type { TableRules, Term } from "../../api/types";
import { t } from "../../i18n";
import { EXAMPLE, useExample } from "../../rules/answers";
import { COLOURS, VARIANT_COUNTS } from "../../rules/tables";
import { figuresOf } from "../../rules/words";
import { productOf, signed } from "../../scores/words";
import { wordsFor } from "../parts/BetLabel";
import { say } from "../text";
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

interface SheetProps {
  /** The one that the example is for. */
  table: TableRules;
  /** The sheet serves each of them. */
  variants: TableRules[];
  note: string | false;
}

export function ScoreSheet({ table, variants, note }: SheetProps) {
  const fixed = (["price", "start"] as const).filter((kind) =>
    variants.some(({ scoring: { stakes, starts } }) =>
      kind === "price" ? stakes.some(({ price }) => price) : starts?.length,
    ),
  );
  const columns = ["name", "bet", "own", "other", "hand", ...fixed, "score"] as const;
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
              <th key={column}>{sayOnPaper(`column.${column}`, figuresOf(table))}</th>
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
      {note && <small>{note}</small>}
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
