import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: string;
  /** Keep the legend for screen readers only. */
  quiet?: boolean;
  look?: "segments" | "tiles";
  options: readonly T[];
  value: T | null | undefined;
  label(option: T): ComponentChildren;
  onChange(option: NoInfer<T>): void;
}

/** One of a few, as radio buttons. */
export function Choice<T extends string | number | boolean>(props: Props<T>) {
  const group = useId();
  return (
    <fieldset class={`choice ${props.look ?? "segments"}`}>
      <legend class={props.quiet ? "unseen" : ""}>{props.legend}</legend>
      <div>
        {props.options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={group}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
