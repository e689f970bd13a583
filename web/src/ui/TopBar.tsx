import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import mark from "../favicon.svg";
import { language, t } from "../i18n";
import { links } from "../route";
import { Rules } from "../screens/Rules";
import { Icon } from "./Icon";

const OWN_NAMES = { en: "English", fr: "Français" };

export function TopBar({ children }: { children?: ComponentChildren }) {
  const [reading, setReading] = useState(false);
  const other = language.value === "en" ? "fr" : "en";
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
        aria-label={`${other.toUpperCase()}, ${OWN_NAMES[other]}`}
        onClick={switchLanguage}
      >
        {other.toUpperCase()}
      </button>
      {reading && <Rules onClose={() => setReading(false)} />}
    </header>
  );
}
