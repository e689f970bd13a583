import { t } from "../../i18n";

const TREMORS = { none: 0, slight: 0.5, normal: 1, shaky: 2, wild: 4 };

export function TremorSelect(props: { label: string; value: number; onChange(to: number): void }) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(Number(event.currentTarget.value))}
    >
      {(Object.keys(TREMORS) as (keyof typeof TREMORS)[]).map((level) => (
        <option key={level} value={TREMORS[level]}>
          {t(`setup.tremor.${level}`)}
        </option>
      ))}
    </select>
  );
}
