import { t } from "../../i18n";

export function AidsField({ value, onChange }: { value: boolean; onChange(to: boolean): void }) {
  return (
    <label class="aids-field">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span>
        {t("setup.aids.label")} <small class="faint">{t("setup.aids.about")}</small>
      </span>
    </label>
  );
}
