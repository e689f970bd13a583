import { t } from "../../i18n";

const TREMORS = { none: 0, slight: 0.5, normal: 1, shaky: 2, wild: 4 };

export function describeTremor(tremor: number): string {
  const levels = Object.keys(TREMORS) as (keyof typeof TREMORS)[];
  return t(`setup.tremor.${levels.find((level) => TREMORS[level] >= tremor) ?? "wild"}`);
}

export function TremorSelect(props: { label: string; value: number; onChange(to: number): void }) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(Number(event.currentTarget.value))}
    >
      {Object.values(TREMORS).map((tremor) => (
        <option key={tremor} value={tremor}>
          {describeTremor(tremor)}
        </option>
      ))}
    </select>
  );
}
