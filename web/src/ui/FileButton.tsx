import type { ComponentChildren } from "preact";
import { attempt } from "./Toast";

interface Props {
  accept: string;
  small?: boolean;
  onPick(file: File): Promise<unknown>;
  children: ComponentChildren;
}

export function FileButton({ accept, small, onPick, children }: Props) {
  function pick(field: HTMLInputElement) {
    const [file] = field.files ?? [];
    if (file) void attempt(() => onPick(file));
    field.value = ""; // Or picking the same file again would do nothing.
  }

  return (
    <label class={small ? "button small" : "button"}>
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}
