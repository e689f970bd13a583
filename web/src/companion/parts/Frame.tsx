import type { ComponentChildren } from "preact";
import type { View } from "../../api/types";
import { TopBar } from "../../ui/TopBar";

interface Props {
  tools?: ComponentChildren;
  view?: View;
  children: ComponentChildren;
}

export function Frame({ tools, view, children }: Props) {
  return (
    <div class="page">
      <TopBar view={view}>{tools}</TopBar>
      <main class="real" data-version={view?.version}>
        {children}
      </main>
    </div>
  );
}
