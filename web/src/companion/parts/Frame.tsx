import type { ComponentChildren } from "preact";
import { TopBar } from "../../ui/TopBar";

interface Props {
  tools?: ComponentChildren;
  /** Of the view that is shown. */
  version?: number;
  children: ComponentChildren;
}

export function Frame({ tools, version, children }: Props) {
  return (
    <div class="page">
      <TopBar>{tools}</TopBar>
      <main class="real" data-version={version}>
        {children}
      </main>
    </div>
  );
}
