import { addTexts, t } from "../../i18n";
import type en from "../../locales/en/companion-paper.json";
import { Button } from "../parts/Button";
import { Frame } from "../parts/Frame";
import { say } from "../text";
import { COLOURS } from "../types";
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
  ["base", [["base", "sides"]]],
];
const COLUMNS = ["name", "bet", "own", "other", "hand", "score"] as const;
const SEATS = [1, 2, 3, 4, 5];

/** All that a table with no phone needs, on one sheet. */
export function Paper() {
  return (
    <Frame>
      <div class="real-print-bar">
        <Button look="primary" onClick={() => print()}>
          {sayOnPaper("print")}
        </Button>
        <p class="muted">{sayOnPaper("hint")}</p>
      </div>
      <article class="real-paper">
        <header>
          <h1>{sayOnPaper("title")}</h1>
          <p>{sayOnPaper("marks")}</p>
        </header>
        <div class="real-summary">
          {SECTIONS.map(([section, lines]) => (
            <section key={section}>
              <h2>{sayOnPaper(`section.${section}`)}</h2>
              {lines.map(([mark, line]) => (
                <p key={line}>
                  <b>{sayOnPaper(`mark.${mark}`)}</b> {sayOnPaper(`line.${line}`)}
                </p>
              ))}
            </section>
          ))}
        </div>
        <ScoreSheet />
        <small>{t("common.credit")}</small>
        <BetSlips />
      </article>
    </Frame>
  );
}

function ScoreSheet() {
  const bet = `5 ${t("colour.white")}`;
  const example = [sayOnPaper("example"), bet, "5 × 11", "+ 1 × 9", "− 2 × 3", "58"];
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
              <th key={column}>{sayOnPaper(`column.${column}`)}</th>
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

function BetSlips() {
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
              {[4, 5, 6].map((number) => (
                <b key={number}>{number}</b>
              ))}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
