import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../api/types";
import mark from "../favicon.svg";
import { LANGUAGES, language, ownName, t } from "../i18n";
import { links } from "../route";
import { RulesPage } from "../rules/RulesPage";
import { Icon } from "./Icon";

/** `view` is that of the table whose rules apply here. */
export function TopBar({ view, children }: { view?: View; children?: ComponentChildren }) {
  const [reading, setReading] = useState(false);
  const other =
    LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length] ?? language.value;
  const switchLanguage = () => {
    language.value = other;
  };
  return (
    <header class="top-bar">
      <a class="brand" href={links.home} aria-label={t("common.home")}>
        <img src={mark} alt="" />
        <span>Polarity</span>
      </a>
      {children}
      <button
        type="button"
        class="tool"
        aria-label={t("rules.open")}
        onClick={() => setReading(true)}
      >
        <Icon name="book" />
        <span class="wide-only">{t("rules.open")}</span>
      </button>
      <button
        type="button"
        class="tool"
        lang={other}
        aria-label={`${other.toUpperCase()}, ${ownName(other)}`}
        onClick={switchLanguage}
      >
        {other.toUpperCase()}
      </button>
      {reading && <RulesPage view={view} onClose={() => setReading(false)} />}
    </header>
  );
}
