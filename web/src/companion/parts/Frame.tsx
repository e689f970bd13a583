import type { ComponentChildren } from "preact";
import type { View } from "../../api/types";
import type { Planned } from "../../rules/rules-link";
import { TopBar } from "../../ui/TopBar";

interface Props {
  tools?: ComponentChildren;
  view?: View;
  planned?: Planned;
  children: ComponentChildren;
}

export function Frame({ tools, view, planned, children }: Props) {
  return (
    <div class="page">
      <TopBar view={view} planned={planned}>
        {tools}
      </TopBar>
      <main class="real" data-version={view?.version}>
        {children}
      </main>
    </div>
  );
}
