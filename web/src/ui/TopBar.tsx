import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../api/transport";
import type { View } from "../api/types";
import mark from "../favicon.svg";
import { fetchTexts, LANGUAGES, language, ownName, t } from "../i18n";
import { links } from "../route";
import type { Planned } from "../rules/rules-link";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { lazy } from "./lazy";
import { attempt } from "./Toast";

const RulesPage = lazy(async () => (await import("../rules/RulesPage")).RulesPage);

interface Props {
  /** Of the table whose rules apply here. */
  view?: View;
  /** The same, for a table that is still being set up. */
  planned?: Planned;
  children?: ComponentChildren;
}

export function TopBar({ view, planned, children }: Props) {
  const [reading, setReading] = useState(false);
  const other =
    LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length] ?? language.value;
  const switchLanguage = () =>
    attempt(async () => {
      await fetchTexts(other).catch((error) => {
        throw new Refusal("unreachable", String(error));
      });
      language.value = other;
    });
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
      {reading && (
        <Dialog title={t("rules.title")} onClose={() => setReading(false)}>
          <RulesPage view={view} planned={planned} />
        </Dialog>
      )}
    </header>
  );
}
