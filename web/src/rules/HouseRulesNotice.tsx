import type { TableRules } from "../api/types";
import { t } from "../i18n";
import { departures } from "./house-rules";
import { describeRule } from "./words";
import "../styles/rules.css";

/** Where this table departs from the game as written. Nothing, if it does not. */
export function HouseRulesNotice({ table }: { table: TableRules }) {
  const changed = departures(table);
  if (changed.length === 0) return null;
  return (
    <div class="rules-notice" role="note" aria-label={t("rules.at_this_table")}>
      <b>{t("rules.at_this_table")}</b>
      <ul>
        {changed.map((rule) => (
          <li key={rule.name}>{describeRule(rule)}</li>
        ))}
      </ul>
    </div>
  );
}
