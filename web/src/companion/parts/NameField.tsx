import facts from "../../api/facts.json";

interface Props {
  /** By which a refusal finds it. */
  name?: string;
  label: string;
  value: string;
  placeholder?: string;
  required?: boolean;
  onInput(name: string): void;
}

export function NameField({ label, onInput, ...props }: Props) {
  return (
    <input
      type="text"
      aria-label={label}
      maxLength={facts.longest_name}
      autocomplete="off"
      onInput={(event) => onInput(event.currentTarget.value)}
      {...props}
    />
  );
}
