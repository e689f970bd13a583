import { useState } from "preact/hooks";
import type { HouseRules } from "../api/types";
import { type Key, t } from "../i18n";
import { isVariant, USUAL_RULES } from "../screens/setup/draft";

const COUNTS = [
  { name: "discs", most: 104 },
  { name: "tries", most: 100 },
] as const;

const OPTIONS = [
  { name: "red", values: ["strict", "forgiving"], variantOnly: false },
  { name: "played", values: ["stay", "return"], variantOnly: false },
  { name: "capture", values: ["turn", "choice"], variantOnly: true },
  { name: "elimination", values: ["alternate", "skip"], variantOnly: true },
] as const;

interface Props {
  players: number;
  rules: HouseRules;
  /** A real table has its own count of discs, and nobody counts its tries. */
  withoutCounts?: boolean;
  onChange(to: HouseRules): void;
}

export function HouseRulesForm({ players, rules, withoutCounts, onChange }: Props) {
  const counts = withoutCounts ? [] : COUNTS;
  // Rules kept from the last game must not apply unseen.
  const [open, setOpen] = useState(
    [...counts, ...OPTIONS].some(({ name }) => rules[name] !== USUAL_RULES[name]),
  );
  const change = (name: keyof HouseRules, value: string | number) =>
    onChange({ ...rules, [name]: value });
  return (
    <details
      class="house-rules"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t("setup.house_rules")}</summary>
      <div>
        {counts.map(({ name, most }) => (
          <label key={name}>
            {t(`setup.rules.${name}`)}
            <input
              type="number"
              required
              min={1}
              max={most}
              value={rules[name] || ""}
              onInput={(event) => change(name, Number(event.currentTarget.value))}
              onInvalid={() => setOpen(true)}
            />
          </label>
        ))}
        {OPTIONS.filter((rule) => isVariant(players) || !rule.variantOnly).map(
          ({ name, values }) => (
            <label key={name}>
              {t(`setup.rules.${name}.label`)}
              <select
                value={rules[name]}
                onChange={(event) => change(name, event.currentTarget.value)}
              >
                {values.map((value) => (
                  <option key={value} value={value}>
                    {t(`setup.rules.${name}.${value}` as Key)}
                  </option>
                ))}
              </select>
            </label>
          ),
        )}
      </div>
    </details>
  );
}
