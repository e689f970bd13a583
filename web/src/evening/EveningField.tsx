import { t } from "../i18n";
import { type EveningChoice, type Gathering, isEvening, LENGTHS, tableFor } from "./choice";

interface Props {
  value: Gathering;
  onChange(to: { players: number; evening: EveningChoice }): void;
}

/** One game or an evening of them, and whether some sit out. */
export function EveningField({ value, onChange }: Props) {
  const { players, evening } = value;
  const { seats, variant_seats } = tableFor(players);
  if (!evening) return null;
  return (
    <div class="evening-field">
      <LengthField
        value={evening.games}
        onChange={(games) =>
          onChange({ players: games > 1 ? players : seats, evening: { ...evening, games } })
        }
      />
      {isEvening(value) && variant_seats !== seats && (
        <SitOutField
          present={players}
          seats={variant_seats}
          value={evening.variant}
          onChange={(variant) => onChange({ players, evening: { ...evening, variant } })}
        />
      )}
    </div>
  );
}

export function LengthField(props: { value: number; least?: number; onChange(to: number): void }) {
  const { value, least = 1, onChange } = props;
  return (
    <label class="field">
      {t("setup.evening.label")}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {LENGTHS.filter((games) => games >= least).map((number) => (
          <option key={number} value={number}>
            {t(number > 1 ? "setup.evening.several" : "setup.evening.one", { number })}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SitOutProps {
  present: number;
  seats: number;
  value: boolean;
  onChange(to: boolean): void;
}

export function SitOutField({ present, seats, value, onChange }: SitOutProps) {
  return (
    <label class="sit-out">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {t("setup.evening.sit_out", { count: present - seats, seats })}
    </label>
  );
}
