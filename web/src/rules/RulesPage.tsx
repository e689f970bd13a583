import { unlessRefused } from "../api/answer";
import type { TableRules, View } from "../api/types";
import { type Key, keysUnder, t } from "../i18n";
import type en from "../locales/en/rules.json";
import { links } from "../route";
import { productOf, signed } from "../scores/words";
import { StepArt } from "../ui/Art";
import { Icon } from "../ui/Icon";
import { EXAMPLE, useExample, useTableRules } from "./answers";
import { editionLine, editionTitle, fixedPointsInWords } from "./edition-words";
import { HouseRulesNotice } from "./HouseRulesNotice";
import { EDITIONS } from "./house-rules";
import { type Planned, workshopLink } from "./rules-link";
import { BASE_GAME, VARIANT, VARIANT_COUNTS } from "./tables";
import { figuresOf, replacementKey } from "./words";
import "../styles/rules.css";

type Section = keyof typeof en.rules.sections;

function sectionsFor(own: TableRules | null, isReal: boolean): [Section, TableRules][] {
  const table = own ?? VARIANT;
  const common: Section[] = ["pieces", "turn", "faults"];
  const games = own ? [own] : [VARIANT, BASE_GAME];
  const sections = [
    ...common.map((name): [Section, TableRules] => [name, table]),
    ...games.map((game): [Section, TableRules] => [game.variant ? "variant" : "base", game]),
  ];
  return isReal ? sections : [...sections, ["screen", table]];
}

/** The rules of the table or the form that it is opened from. Elsewhere, both games as written. */
export function RulesPage({ view, planned }: { view?: View; planned?: Planned }) {
  return planned ? <PlannedRules {...planned} /> : <Rules own={view ?? null} view={view} />;
}

/** A form with which no game can be dealt gets the games as written. */
function PlannedRules({ players, rules }: Planned) {
  const answer = useTableRules(players, rules);
  if (!answer) return <p class="placeholder">{t("common.loading")}</p>;
  return <Rules own={unlessRefused(answer)} />;
}

function Rules({ own, view }: { own: TableRules | null; view?: View }) {
  const isReal = view?.mode === "companion";
  // Nobody counts the tries at a real table.
  const applies = (line: string) => line !== "tries" || !isReal;
  return (
    <div class="rules">
      {own && <HouseRulesNotice table={own} />}
      <StepArt step="lean" />
      <a class="button" href={links.teach("goal", view?.code)} onClick={closeDialog}>
        <Icon name="people" />
        {t("rules.teach")}
      </a>
      {sectionsFor(own, isReal).map(([name, table]) => (
        <section key={name}>
          <h3>{t(`rules.sections.${name}.title`)}</h3>
          {keysUnder(`rules.sections.${name}.lines`)
            .filter(applies)
            .map((line) => (
              <Line key={line} table={table} section={name} line={line} />
            ))}
        </section>
      ))}
      {own?.variant !== false && <Editions own={own} />}
      <p class="faint">{t("common.credit")}</p>
    </div>
  );
}

const closeDialog = ({ currentTarget: link }: { currentTarget: HTMLElement }) =>
  link.closest("dialog")?.close();

function Editions({ own }: { own: TableRules | null }) {
  const workshop = own ? workshopLink({ players: own.seats, rules: own.rules }) : links.workshop();
  return (
    <section>
      <h3>{t("rules.editions.title")}</h3>
      <p>{t("rules.editions.why")}</p>
      {EDITIONS.map((edition) => (
        <p key={edition}>
          <b>{editionTitle(edition)}.</b> {editionLine(edition, own ? [own.seats] : VARIANT_COUNTS)}
        </p>
      ))}
      <a href={workshop} onClick={closeDialog}>
        {t("rules.editions.to_workshop")}
      </a>
    </section>
  );
}

function Line({ table, section, line }: { table: TableRules; section: Section; line: string }) {
  if (line === "example") {
    const fixed = fixedPointsInWords(table);
    return (
      <>
        {fixed && <p>{fixed}</p>}
        <Example table={table} />
      </>
    );
  }
  const usual = `rules.sections.${section}.lines.${line}` as Key;
  const text = t(replacementKey(table, "rules", `${section}.${line}`) ?? usual, figuresOf(table));
  return text ? <p>{text}</p> : null;
}

function Example({ table }: { table: TableRules }) {
  const example = useExample(table);
  if (!example) return null;
  const sum = `${example.terms.map(productOf).join(" ")} = ${signed(example.score)}`;
  const figures = { ...EXAMPLE, number: example.bet.number, sum };
  const key = table.scoring.starts?.length
    ? "rules.example_first"
    : "rules.sections.variant.lines.example";
  return <p>{t(key, figures)}</p>;
}
