import { t } from "../i18n";
import { Choice } from "../ui/Choice";
import { editionLine } from "./edition-words";
import { editionOf, withVariant } from "./editions";
import { type ChosenRules, EDITIONS } from "./house-rules";
import { usualTable } from "./tables";
import "../styles/rules.css";

interface Props {
  players: number;
  rules: ChosenRules;
  /** With no legend in sight, where room is short. */
  quiet?: boolean;
  onChange(to: ChosenRules): void;
}

/** The editions, one tap apart. Nothing in the base game, which is the same in all of them. */
export function EditionField({ players, rules, quiet, onChange }: Props) {
  if (!usualTable(players).variant) return null;
  const edition = editionOf(players, rules);
  return (
    <div class="edition-field">
      <Choice
        quiet={quiet}
        legend={t("rules.editions.label")}
        options={EDITIONS}
        value={edition}
        label={(option) => t(`rules.editions.${option}.name`)}
        onChange={(preset) => onChange(withVariant(rules, { preset }))}
      />
      <p class="muted" aria-live="polite">
        {edition ? editionLine(edition, [players]) : t("rules.editions.own")}
      </p>
    </div>
  );
}
