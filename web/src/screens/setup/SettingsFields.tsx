import { t } from "../../i18n";
import type { Settings } from "../../room/create";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { AidsField } from "./AidsField";
import { PlayerCount } from "./PlayerCount";
import "../../styles/setup.css";

const CLOCKS = [0, 30, 60, 120, 300]; // s

export function describeClock(seconds: number): string {
  if (seconds === 0) return t("setup.clock.none");
  if (seconds % 60 === 0) return t("setup.clock.minutes", { number: seconds / 60 });
  return t("setup.clock.seconds", { number: seconds });
}

/** What the host decides for a table of friends. */
export function SettingsFields(props: { value: Settings; onChange(to: Settings): void }) {
  const { players, rules, clock, aids } = props.value;
  const change = (to: Partial<Settings>) => props.onChange({ ...props.value, ...to });
  return (
    <>
      <PlayerCount value={players} onChange={(to) => change({ players: to })} />
      <label class="field">
        {t("setup.clock.label")}
        <select
          value={clock}
          onChange={(event) => change({ clock: Number(event.currentTarget.value) })}
        >
          {[...new Set([...CLOCKS, clock])].map((seconds) => (
            <option key={seconds} value={seconds}>
              {describeClock(seconds)}
            </option>
          ))}
        </select>
      </label>
      <AidsField value={aids} onChange={(to) => change({ aids: to })} />
      <HouseRulesForm players={players} rules={rules} onChange={(to) => change({ rules: to })} />
    </>
  );
}
