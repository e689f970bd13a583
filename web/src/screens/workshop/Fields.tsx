/** The rules that a designer can change. */

import { t } from "../../i18n";
import {
  type ChosenRules,
  DECLARATIONS,
  defaultOf,
  editionValue,
  type RuleName,
  type RuleValue,
  withRule,
} from "../../rules/house-rules";
import { ChoiceField, NumberField } from "../../rules/RuleField";
import type { Planned } from "../../rules/rules-link";
import { usualTable } from "../../rules/tables";
import { labelKey } from "../../rules/words";
import { positionName, say } from "./text";

export interface Editing extends Planned {
  onChange(to: ChosenRules): void;
}

function fieldOf({ players, rules, onChange }: Editing, name: string) {
  const rule = DECLARATIONS.find((each) => each.name === name);
  const value = rule && (rules[rule.name] ?? editionValue(rule.name, players, rules));
  if (!rule || value === undefined) throw new RangeError(`There is no rule ${name} here.`);
  const change = (to: RuleValue) => onChange(withRule(players, rules, rule.name, to));
  return { rule, value, onChange: change };
}

function Stepper({ name, ...editing }: Editing & { name: string }) {
  const field = fieldOf(editing, name);
  const [value, label] = [Number(field.value), t(labelKey(name, field.value))];
  const [least = 0, most = 0] = field.rule.range ?? [];
  const isAsWritten = value === defaultOf(field.rule.name, editing.players);
  const step = (by: 1 | -1) => (
    <button
      type="button"
      data-repeats
      tabIndex={-1}
      disabled={value + by < least || value + by > most}
      aria-label={say(by < 0 ? "lower" : "raise", { what: label })}
      onClick={() => field.onChange(value + by)}
    >
      {by < 0 ? "−" : "+"}
    </button>
  );
  return (
    <div>
      <span class={isAsWritten ? "stepper" : "stepper changed"}>
        {step(-1)}
        <NumberField {...field} label={label} />
        {step(1)}
      </span>
      <small class="out-of-range">{say("range", { least, most })}</small>
    </div>
  );
}

export function BetFields(editing: Editing) {
  return (
    <div class="bet-fields">
      <span>{say("fields.number")}</span>
      <span>{say("fields.value")}</span>
      <span>{say("fields.price")}</span>
      {usualTable(editing.players).scoring.stakes.map(({ number }) => [
        <b key={number}>{number}</b>,
        <Stepper key={`bet_${number}`} name={`bet_${number}`} {...editing} />,
        <Stepper key={`price_${number}`} name={`price_${number}`} {...editing} />,
      ])}
    </div>
  );
}

export function StartFields(editing: Editing) {
  return (
    <fieldset class="number-rows">
      <legend>{say("fields.starts")}</legend>
      {usualTable(editing.players).sides.map((_, at) => (
        <div key={at}>
          <span aria-hidden="true">{positionName(at)}</span>
          <Stepper name={`start_${at + 1}`} {...editing} />
        </div>
      ))}
    </fieldset>
  );
}

export function HandField(editing: Editing) {
  return (
    <div class="number-rows">
      <div>
        <span aria-hidden="true">{t("setup.rules.hand_cost")}</span>
        <Stepper name="hand_cost" {...editing} />
      </div>
    </div>
  );
}

interface RulingProps extends Editing {
  name: RuleName;
  /** The rules chosen that the sample's games were not played with. */
  unseen: string[];
}

export function RulingField({ name, unseen, ...editing }: RulingProps) {
  const field = fieldOf(editing, name);
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the field is the control */}
      <label class="field">
        {t(labelKey(name, field.value))}
        <ChoiceField {...field} />
      </label>
      {unseen.includes(name) && <p class="caveat">{say("limits.unseen")}</p>}
    </>
  );
}
