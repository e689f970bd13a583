import { type Key, t } from "../i18n";
import en from "../locales/en/rules.json";
import { StepArt } from "../ui/Art";
import { Dialog } from "../ui/Dialog";
import "../styles/rules.css";

export function RulesPage({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("rules.title")} onClose={onClose}>
      <div class="rules">
        <StepArt step="lean" />
        {Object.entries(en.rules.sections).map(([name, section]) => {
          const text = (part: string) => t(`rules.sections.${name}.${part}` as Key);
          return (
            <section key={name}>
              <h3>{text("title")}</h3>
              {Object.keys(section.lines).map((line) => (
                <p key={line}>{text(`lines.${line}`)}</p>
              ))}
            </section>
          );
        })}
        <p class="faint">{t("common.credit")}</p>
      </div>
    </Dialog>
  );
}
