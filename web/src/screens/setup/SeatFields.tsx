import facts from "../../api/facts.json";
import { t } from "../../i18n";
import { Refused } from "../../ui/Form";
import { TremorSelect } from "./TremorSelect";
import "../../styles/setup.css";

export interface Sitter {
  name: string;
  tremor: number;
}

export function SeatFields(props: { label: string; value: Sitter; onChange(to: Sitter): void }) {
  const { label, value, onChange } = props;
  return (
    <div class="seat-fields">
      <label class="field">
        {label}
        <input
          name="name"
          type="text"
          required
          maxLength={facts.longest_name}
          autocomplete="nickname"
          value={value.name}
          onInput={(event) => onChange({ ...value, name: event.currentTarget.value })}
        />
      </label>
      <TremorSelect
        label={t("lobby.tremor")}
        value={value.tremor}
        onChange={(tremor) => onChange({ ...value, tremor })}
      />
      <Refused field="name" />
    </div>
  );
}
