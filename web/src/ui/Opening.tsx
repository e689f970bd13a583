import type { ComponentChildren } from "preact";
import type { Problem } from "../api/types";
import { explain, t } from "../i18n";
import { links } from "../route";
import { TopBar } from "./TopBar";

interface Props {
  waiting: string;
  failure: Problem | null;
  /** Other ways out than going home. */
  children?: ComponentChildren;
}

/** The page while a table is being opened, or once it could not be. */
export function Opening({ waiting, failure, children }: Props) {
  return (
    <div class="page">
      <TopBar />
      <main class="placeholder">
        <p role="status">{failure ? explain(failure) : waiting}</p>
        {children}
        {failure && (
          <a class="button primary" href={links.home}>
            {t("play.go_home")}
          </a>
        )}
      </main>
    </div>
  );
}
