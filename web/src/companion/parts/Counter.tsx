import facts from "../../api/facts.json";
import { Refused } from "../../ui/Form";
import { say } from "../text";

export const MOST_DISCS = facts.most_discs;

interface Props {
  /** By which a refusal finds it. */
  name: string;
  label: string;
  /** As typed, so that a field can be empty. */
  value: string;
  disabled?: boolean;
  onChange(value: string): void;
}

/** A number of discs, to type or to nudge. */
export function Counter({ name, label, value, disabled, onChange }: Props) {
  const nudge = (by: number) => (
    <button
      type="button"
      data-repeats
      tabIndex={-1}
      disabled={disabled}
      aria-label={say(by < 0 ? "deal.fewer" : "deal.more", { what: label })}
      onClick={() => onChange(String(Math.max(0, Math.min(MOST_DISCS, Number(value) + by))))}
    >
      {by < 0 ? "−" : "+"}
    </button>
  );
  return (
    <span class="real-counter">
      {nudge(-1)}
      <input
        name={name}
        type="number"
        inputMode="numeric"
        required
        min={0}
        max={MOST_DISCS}
        aria-label={label}
        disabled={disabled}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {nudge(1)}
    </span>
  );
}

/** The same, on a line with its label. */
export function CounterRow(props: Props) {
  return (
    <div>
      <div class="real-row">
        <span aria-hidden="true">{props.label}</span>
        <Counter {...props} />
      </div>
      <Refused field={props.name} />
    </div>
  );
}
