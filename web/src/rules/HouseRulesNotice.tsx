import type { TableRules } from "../api/types";
import { t } from "../i18n";
import { editionLine, editionTitle } from "./edition-words";
import { AS_WRITTEN, splitRules } from "./editions";
import { settingsOf } from "./house-rules";
import { describeRule } from "./words";
import "../styles/rules.css";

interface Props {
  table: TableRules;
  /** Where the edition is named just beside it. */
  withoutEdition?: boolean;
}

/** Where this table departs from the game as written. Nothing, if it does not. */
export function HouseRulesNotice({ table: { seats, rules }, withoutEdition }: Props) {
  const { edition, others } = splitRules(seats, rules);
  const changed = settingsOf(seats, others);
  const namesEdition = edition !== AS_WRITTEN && !withoutEdition;
  if (!namesEdition && changed.length === 0) return null;
  return (
    <div class="rules-notice" role="note" aria-label={t("rules.at_this_table")}>
      {namesEdition && (
        <p>
          <b>{editionTitle(edition)}.</b> {editionLine(edition, [seats])}
        </p>
      )}
      {changed.length > 0 && (
        <>
          <b>{t("rules.at_this_table")}</b>
          <ul>
            {changed.map((rule) => (
              <li key={rule.name}>{describeRule(rule)}</li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
