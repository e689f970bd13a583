import { orRefusal, unlessRefused, useAnswer } from "../../api/answer";
import { api } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { TableRules } from "../../api/types";
import { addTexts, listOf, t } from "../../i18n";
import type en from "../../locales/en/companion-paper.json";
import { EXAMPLE, useExample } from "../../rules/answers";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { type ChosenRules, departures, rulesFor } from "../../rules/house-rules";
import { BASE_GAME, VARIANT, VARIANT_COUNTS } from "../../rules/tables";
import { describeRule, figuresOf, replacementKey } from "../../rules/words";
import { productOf, signed } from "../../scores/words";
import { wordsFor } from "../parts/BetLabel";
import { Button } from "../parts/Button";
import { CounterRow } from "../parts/Counter";
import { Frame } from "../parts/Frame";
import { whyRefused } from "../refusals";
import { chosenRules, draft, NOT_ASKED, revise } from "../setup/draft";
import { say } from "../text";
import { COLOURS } from "../types";
import { FIGURES, Figure } from "./Figures";
import "../styles/frame.css";
import "../styles/paper.css";

const sayOnPaper = addTexts<typeof en>(
  "paper",
  import.meta.glob("../../locales/*/companion-paper.json", { eager: true, import: "default" }),
);

type Words = typeof en.paper;
type Line = [mark: keyof Words["mark"], line: keyof Words["line"]];

// biome-ignore format: a section on each line reads as a table
const SECTIONS: [keyof Words["section"], Line[]][] = [
  ["setup", [["variant", "deal"], ["variant", "bet"], ["variant", "bases"], ["ruling", "halves"]]],
  ["turn", [["variant", "swap"], ["base", "capture"], ["base", "lean"], ["ruling", "no_support"]]],
  ["faults", [["base", "mat"], ["base", "hand"], ["ruling", "judging"], ["variant", "red"], ["ruling", "after_red"]]],
  ["end", [["variant", "score"]]],
  ["base", [["base", "sides"], ["departure", "no_base_when"]]],
];
const COLUMNS = ["name", "bet", "own", "other", "hand", "score"] as const;
const SEATS = [...Array(Math.max(...VARIANT_COUNTS)).keys()];

/** The table for each number of players that the sheet speaks of, or why there is none. */
function tablesUnder(rules: ChosenRules) {
  const counts = [...VARIANT_COUNTS, BASE_GAME.seats];
  return Promise.all(
    counts.map((players) => orRefusal(api.tableRules(players, rulesFor(players, rules)))),
  );
}

/** All that a table with no phone needs, on one sheet, under the rules of the set-up form. */
export function Paper() {
  const { discs, rules } = draft.value;
  const answers = unlessRefused(useAnswer(chosenRules(draft.value), tablesUnder)) ?? [];
  const tables = answers.flatMap((answer) => unlessRefused(answer) ?? []);
  const [first] = answers;
  return (
    <Frame>
      <div class="real-print-bar">
        <Button
          look="primary"
          disabled={!first || first instanceof Refusal}
          onClick={() => print()}
        >
          {sayOnPaper("print")}
        </Button>
        <p class="muted">{sayOnPaper("hint")}</p>
        <div class="real-form">
          <CounterRow
            name="discs"
            label={say("deal.discs")}
            value={discs}
            onChange={(typed) => revise({ discs: typed })}
          />
          <HouseRulesForm
            players={VARIANT.seats}
            rules={rules}
            without={NOT_ASKED}
            onChange={(to) => revise({ rules: to })}
          />
          {first instanceof Refusal && (
            <p class="real-refusal" role="alert">
              {whyRefused(first, discs)}
            </p>
          )}
        </div>
      </div>
      {first && !(first instanceof Refusal) && <Sheet table={first} tables={tables} />}
    </Frame>
  );
}

function Sheet({ table, tables }: { table: TableRules; tables: TableRules[] }) {
  const hands = listOf(
    tables
      .filter(({ variant }) => variant)
      .map(({ seats, deal }) => sayOnPaper("hand_for", { players: seats, hand: deal.hand })),
  );
  const changed = departures(table);

  function paragraph(game: TableRules, [mark, line]: Line) {
    const replacement = replacementKey(game, "paper", line);
    const figures = { ...figuresOf(game), hands };
    return (
      <p key={line}>
        <b>{sayOnPaper(`mark.${replacement ? "house" : mark}`)}</b>{" "}
        {replacement ? t(replacement, figures) : sayOnPaper(`line.${line}`, figures)}
      </p>
    );
  }

  return (
    <article class="real-paper">
      <header>
        <h1>{sayOnPaper("title")}</h1>
        <p>{sayOnPaper("marks")}</p>
      </header>
      <ol class="real-figures">
        {FIGURES.map((word) => (
          <li key={word}>
            <Figure of={word} />
            <b>{sayOnPaper(`words.${word}.name`)}</b> {sayOnPaper(`words.${word}.text`)}
          </li>
        ))}
      </ol>
      {changed.length > 0 && (
        <p>
          <b>{t("setup.house_rules")}</b> · {changed.map(describeRule).join(" · ")}
        </p>
      )}
      <div class="real-summary">
        {SECTIONS.map(([section, lines]) => {
          const game = section === "base" ? tables.find(({ variant }) => !variant) : table;
          return (
            game && (
              <section key={section}>
                <h2>{sayOnPaper(`section.${section}`)}</h2>
                {lines.map((line) => paragraph(game, line))}
              </section>
            )
          );
        })}
      </div>
      <ScoreSheet table={table} />
      <small>{t("common.credit")}</small>
      <BetSlips table={table} />
    </article>
  );
}

function ScoreSheet({ table }: { table: TableRules }) {
  const worked = useExample(table);
  const example = worked
    ? [
        sayOnPaper("example", EXAMPLE),
        wordsFor(worked.bet),
        ...worked.terms.map(productOf),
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
            {COLUMNS.map((column) => (
              <th key={column}>{sayOnPaper(`column.${column}`, figuresOf(table))}</th>
            ))}
          </tr>
          <tr>
            {example.map((cell) => (
              <td key={cell}>{cell}</td>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              {COLUMNS.map((column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function BetSlips({ table }: { table: TableRules }) {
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
