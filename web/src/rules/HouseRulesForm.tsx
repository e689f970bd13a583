import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Refused } from "../ui/Form";
import { EditionField } from "./EditionField";
import {
  type ChosenRules,
  DECLARATIONS,
  defaultOf,
  editionValue,
  type RuleName,
  withRule,
} from "./house-rules";
import { ChoiceField, NumberField } from "./RuleField";
import { workshopLink } from "./rules-link";
import { usualTable } from "./tables";
import { labelKey } from "./words";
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

/** The edition, and under it the rules one by one. */
export function HouseRulesForm(props: Props) {
  return (
    <>
      <EditionField {...props} />
      <RuleByRule {...props} />
    </>
  );
}

function RuleByRule({ players, rules, without = [], unfolded = false, onChange }: Props) {
  const isChanged = (name: RuleName) => {
    const usual = editionValue(name, players, rules);
    return usual !== undefined && (rules[name] ?? usual) !== usual;
  };
  // A rule from the workshop keeps its field while it is typed in, even through its usual value.
  const fromWorkshop = useRef(new Set<string>()).current;
  for (const name of Object.keys(rules)) fromWorkshop.add(name);
  const offered = DECLARATIONS.filter(
    ({ name, in_workshop }) =>
      !without.includes(name) &&
      defaultOf(name, players) !== undefined &&
      (!in_workshop || fromWorkshop.has(name)),
  );
  const changed = offered.some(({ name }) => isChanged(name));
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
    onChange({ ...Object.fromEntries(kept), preset: rules.preset });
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
          const usual = editionValue(rule.name, players, rules);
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
        {usualTable(players).variant && (
          <a href={workshopLink({ players, rules })}>{t("rules.editions.to_workshop")}</a>
        )}
      </div>
    </details>
  );
}
