import type { ComponentChildren } from "preact";

interface Props {
  look?: "primary" | "danger" | "plain";
  disabled?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}

export function Button({ look, ...props }: Props) {
  return <button type="button" class={`button ${look ?? ""}`} {...props} />;
}
