import type { ComponentChildren } from "preact";
import { seatsFor } from "../../evening/choice";
import { EveningField } from "../../evening/EveningField";
import type { Settings } from "../../room/create";
import { HouseRulesForm } from "../../rules/HouseRulesForm";
import { ClockField } from "./ClockField";
import { DifficultyField } from "./DifficultyField";
import { PlayerCount } from "./PlayerCount";
import "../../styles/setup.css";

interface Props<Chosen> {
  value: Chosen;
  /** Goes under the number of players. */
  children?: ComponentChildren;
  onChange(to: Chosen): void;
}

/** What the host decides for a table. */
export function SettingsFields<Chosen extends Settings>({
  value,
  children,
  onChange,
}: Props<Chosen>) {
  const change = (to: Partial<Settings>) => onChange({ ...value, ...to });
  return (
    <>
      <PlayerCount
        value={value.players}
        seats={seatsFor(value)}
        onChange={(players) => change({ players })}
      />
      {children}
      {value.evening && <EveningField value={value} onChange={change} />}
      <DifficultyField value={value} onChange={change} />
      <ClockField value={value.clock} onChange={(clock) => change({ clock })} />
      <HouseRulesForm
        players={seatsFor(value)}
        rules={value.rules}
        onChange={(rules) => change({ rules })}
      />
    </>
  );
}
