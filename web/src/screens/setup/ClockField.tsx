import { t } from "../../i18n";

const CLOCKS = [0, 30, 60, 120, 300]; // s

export function describeClock(seconds: number): string {
  if (seconds === 0) return t("setup.clock.none");
  if (seconds % 60 === 0) return t("setup.clock.minutes", { number: seconds / 60 });
  return t("setup.clock.seconds", { number: seconds });
}

export function ClockField({ value, onChange }: { value: number; onChange(to: number): void }) {
  return (
    <label class="field">
      {t("setup.clock.label")}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {[...new Set([...CLOCKS, value])].map((seconds) => (
          <option key={seconds} value={seconds}>
            {describeClock(seconds)}
          </option>
        ))}
      </select>
    </label>
  );
}
