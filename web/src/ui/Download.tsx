import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { Icon } from "./Icon";
import { attempt } from "./Toast";

const KEEP_FOR = 60_000; // ms; a browser may ask where to save a file before it reads it

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FOR);
}

type Props = Pick<ComponentProps<"button">, "children" | "class" | "title" | "aria-label">;

/** Saves one of the API's `files`, or says why it cannot. */
export function Download({ path, children, ...props }: Props & { path: string }) {
  const [fetching, setFetching] = useState(false);

  async function download() {
    if (fetching) return;
    setFetching(true);
    await attempt(async () => save(await api.file(path)));
    setFetching(false);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: it leads to a file that need have no address
    <button type="button" role="link" aria-busy={fetching} onClick={download} {...props}>
      <Icon name="download" />
      {children}
    </button>
  );
}
