import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Declaration, RuleValue } from "./house-rules";
import { choiceKey } from "./words";

interface FieldProps {
  rule: Declaration;
  value: RuleValue;
  onChange(to: RuleValue): void;
}

/** What is typed counts only once it is allowed. Until then, it keeps the form from being sent. */
export function NumberField({ rule, value, label, onChange }: FieldProps & { label?: string }) {
  const [unfinished, setUnfinished] = useState<{ typed: string; over: RuleValue } | null>(null);
  // A value that comes from elsewhere, such as another edition, replaces what was half typed.
  if (unfinished && unfinished.over !== value) setUnfinished(null);
  return (
    <input
      name={rule.name}
      type="number"
      inputMode="numeric"
      required
      aria-label={label}
      min={rule.range?.[0]}
      max={rule.range?.[1]}
      value={unfinished?.typed ?? value}
      onInput={({ currentTarget: field }) => {
        setUnfinished(field.validity.valid ? null : { typed: field.value, over: value });
        if (field.validity.valid) onChange(field.valueAsNumber);
      }}
    />
  );
}

export function ChoiceField({ rule, value, onChange }: FieldProps) {
  return (
    <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {rule.choices?.map((choice) => (
        <option key={choice} value={choice}>
          {t(choiceKey(rule.name, choice))}
        </option>
      ))}
    </select>
  );
}
