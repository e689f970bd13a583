import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Refused } from "../ui/Form";
import {
  type ChosenRules,
  DECLARATIONS,
  type Declaration,
  defaultOf,
  type RuleName,
  type RuleValue,
  rulesFor,
  withRule,
} from "./house-rules";
import { choiceKey, labelKey } from "./words";
import "../styles/setup.css";

interface Props {
  players: number;
  rules: ChosenRules;
  /** The rules that this screen has no use for, or asks for in its own way. */
  without?: RuleName[];
  /** Where the rules are all that is asked. */
  unfolded?: boolean;
  onChange(to: ChosenRules): void;
}

export function HouseRulesForm({
  players,
  rules,
  without = [],
  unfolded = false,
  onChange,
}: Props) {
  const offered = DECLARATIONS.filter(
    ({ name, in_workshop }) => !without.includes(name) && (!in_workshop || name in rules),
  );
  const changed = offered.some(({ name }) => name in rulesFor(players, rules));
  // Rules kept from the last game must not apply unseen.
  const [open, setOpen] = useState(changed || unfolded);
  // Counted, so that a reset also drops what was half typed.
  const [resets, setResets] = useState(0);
  const summary = useRef<HTMLElement>(null);
  const [shownFor, setShownFor] = useState(players);
  if (shownFor !== players) {
    setShownFor(players);
    if (changed) setOpen(true);
  }

  function reset() {
    const kept = Object.entries(rules).filter(([name]) => without.includes(name as RuleName));
    onChange(Object.fromEntries(kept));
    setResets(resets + 1);
    summary.current?.focus();
  }

  return (
    <details
      class="house-rules"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary ref={summary}>{t("setup.house_rules")}</summary>
      <div onInvalidCapture={() => setOpen(true)}>
        {offered.map((rule) => {
          const usual = defaultOf(rule.name, players);
          if (usual === undefined) return null;
          const Field = rule.range ? NumberField : ChoiceField;
          return (
            <div key={`${rule.name} ${players} ${resets}`}>
              {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is the control */}
              <label>
                {t(labelKey(rule.name, usual))}
                <Field
                  rule={rule}
                  value={rules[rule.name] ?? usual}
                  onChange={(value) => onChange(withRule(players, rules, rule.name, value))}
                />
              </label>
              <Refused field={rule.name} />
            </div>
          );
        })}
        {changed && (
          <button type="button" class="button small" onClick={reset}>
            {t("setup.reset_rules")}
          </button>
        )}
      </div>
    </details>
  );
}

interface FieldProps {
  rule: Declaration;
  value: RuleValue;
  onChange(to: RuleValue): void;
}

/** What is typed counts only once it is allowed. Until then, it keeps the form from being sent. */
function NumberField({ rule, value, onChange }: FieldProps) {
  const [unfinished, setUnfinished] = useState<string | null>(null);
  return (
    <input
      name={rule.name}
      type="number"
      inputMode="numeric"
      required
      min={rule.range?.[0]}
      max={rule.range?.[1]}
      value={unfinished ?? value}
      onInput={({ currentTarget: field }) => {
        setUnfinished(field.validity.valid ? null : field.value);
        if (field.validity.valid) onChange(field.valueAsNumber);
      }}
    />
  );
}

function ChoiceField({ rule, value, onChange }: FieldProps) {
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
