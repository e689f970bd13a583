import type { ComponentChildren } from "preact";
import type { Settings } from "../../room/create";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { ClockField } from "./ClockField";
import { DifficultyField } from "./DifficultyField";
import { PlayerCount } from "./PlayerCount";
import "../../styles/setup.css";

interface Props {
  value: Settings;
  /** Goes under the number of players. */
  children?: ComponentChildren;
  onChange(to: Settings): void;
}

/** What the host decides for a table. */
export function SettingsFields({ value, children, onChange }: Props) {
  const change = (to: Partial<Settings>) => onChange({ ...value, ...to });
  return (
    <>
      <PlayerCount value={value.players} onChange={(players) => change({ players })} />
      {children}
      <DifficultyField value={value} onChange={change} />
      <ClockField value={value.clock} onChange={(clock) => change({ clock })} />
      <HouseRulesForm
        players={value.players}
        rules={value.rules}
        onChange={(rules) => change({ rules })}
      />
    </>
  );
}
