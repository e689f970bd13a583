import { orRefusal, unlessRefused, useAnswer } from "../../api/answer";
import { api } from "../../api/client";
import { Refusal } from "../../api/transport";
import type { TableRules } from "../../api/types";
import { listOf, t } from "../../i18n";
import type en from "../../locales/en/companion-paper.json";
import { editionLine, editionTitle, fixedPointsInWords } from "../../rules/edition-words";
import { AS_WRITTEN, splitRules } from "../../rules/editions";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { type ChosenRules, rulesFor, settingsOf } from "../../rules/house-rules";
import { BASE_GAME, VARIANT, VARIANT_COUNTS } from "../../rules/tables";
import { describeRule, figuresOf, replacementKey } from "../../rules/words";
import { Button } from "../parts/Button";
import { CounterRow } from "../parts/Counter";
import { Frame } from "../parts/Frame";
import { whyRefused } from "../refusals";
import { chosenRules, draft, NOT_ASKED, plannedTable, revise } from "../setup/draft";
import { say } from "../text";
import { FIGURES, Figure } from "./Figures";
import { BetSlips, ScoreSheet } from "./PaperForms";
import { sayOnPaper } from "./paper-text";
import "../styles/frame.css";
import "../styles/paper.css";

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
  const planned = plannedTable(draft.value);
  const players = VARIANT_COUNTS.find((count) => count === planned.players) ?? VARIANT.seats;
  const first = answers[VARIANT_COUNTS.indexOf(players)];
  return (
    <Frame planned={planned}>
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
            players={players}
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
  const variants = tables.filter(({ variant }) => variant);
  const hands = listOf(
    variants.map(({ seats, deal }) => sayOnPaper("hand_for", { players: seats, hand: deal.hand })),
  );
  const { edition, others } = splitRules(table.seats, table.rules);
  const settings = settingsOf(table.seats, others);
  // The score sheet gives the bets' values and prices, and the starting points of both tables.
  const changed = settings.filter(({ name }) => !/^(bet|price|start)_/.test(name));
  const isRescored = settings.length > changed.length;
  const houseRules = [
    ...changed.map(describeRule),
    ...(isRescored ? [sayOnPaper("rescored")] : []),
  ];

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
      {(edition !== AS_WRITTEN || houseRules.length > 0) && (
        <p class="real-changes">
          {edition !== AS_WRITTEN && (
            <>
              <b>{editionTitle(edition)}.</b> {editionLine(edition, VARIANT_COUNTS)}{" "}
            </>
          )}
          {houseRules.length > 0 && (
            <>
              <b>{t("setup.house_rules")}</b> · {houseRules.join(" · ")}
            </>
          )}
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
      <ScoreSheet
        table={table}
        variants={variants}
        note={isRescored && fixedPointsInWords(...variants)}
      />
      <small>{t("common.credit")}</small>
      <BetSlips table={table} />
    </article>
  );
}
