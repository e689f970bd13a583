const LONGEST_NAME = 40;

interface Props {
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
      maxLength={LONGEST_NAME}
      autocomplete="off"
      onInput={(event) => onInput(event.currentTarget.value)}
      {...props}
    />
  );
}
