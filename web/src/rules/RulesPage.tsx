import type { TableRules, View } from "../api/types";
import { type Key, keysUnder, t } from "../i18n";
import type en from "../locales/en/rules.json";
import { links } from "../route";
import { productOf, signed } from "../scores/words";
import { StepArt } from "../ui/Art";
import { Icon } from "../ui/Icon";
import { EXAMPLE, useExample } from "./answers";
import { HouseRulesNotice } from "./HouseRulesNotice";
import { BASE_GAME, VARIANT } from "./tables";
import { figuresOf, replacementKey } from "./words";
import "../styles/rules.css";

type Section = keyof typeof en.rules.sections;

function sectionsFor(view?: View): [Section, TableRules][] {
  const table = view ?? VARIANT;
  const common: Section[] = ["pieces", "turn", "faults"];
  const games = view ? [view] : [VARIANT, BASE_GAME];
  const sections = [
    ...common.map((name): [Section, TableRules] => [name, table]),
    ...games.map((game): [Section, TableRules] => [game.variant ? "variant" : "base", game]),
  ];
  return view?.mode === "companion" ? sections : [...sections, ["screen", table]];
}

/** The rules of the table that it is opened from. Anywhere else, both games as written. */
export function RulesPage({ view }: { view?: View }) {
  // Nobody counts the tries at a real table.
  const applies = (line: string) => line !== "tries" || view?.mode !== "companion";
  return (
    <div class="rules">
      {view && <HouseRulesNotice table={view} />}
      <StepArt step="lean" />
      <a
        class="button"
        href={links.teach("goal", view?.code)}
        onClick={(event) => event.currentTarget.closest("dialog")?.close()}
      >
        <Icon name="people" />
        {t("rules.teach")}
      </a>
      {sectionsFor(view).map(([name, table]) => (
        <section key={name}>
          <h3>{t(`rules.sections.${name}.title`)}</h3>
          {keysUnder(`rules.sections.${name}.lines`)
            .filter(applies)
            .map((line) => (
              <Line key={line} table={table} section={name} line={line} />
            ))}
        </section>
      ))}
      <p class="faint">{t("common.credit")}</p>
    </div>
  );
}

function Line({ table, section, line }: { table: TableRules; section: Section; line: string }) {
  if (line === "example") return <Example table={table} />;
  const usual = `rules.sections.${section}.lines.${line}` as Key;
  const text = t(replacementKey(table, "rules", `${section}.${line}`) ?? usual, figuresOf(table));
  return text ? <p>{text}</p> : null;
}

function Example({ table }: { table: TableRules }) {
  const example = useExample(table);
  if (!example) return null;
  const sum = `${example.terms.map(productOf).join(" ")} = ${signed(example.score)}`;
  const figures = { ...EXAMPLE, number: example.bet.number, sum };
  return <p>{t("rules.sections.variant.lines.example", figures)}</p>;
}
