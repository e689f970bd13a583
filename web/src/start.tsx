import { type ComponentChild, render } from "preact";
import { setTransport } from "./api/client";
import type { Transport } from "./api/transport";
import { fetchTexts, language, t } from "./i18n";
import { countTapsOnce } from "./ui/taps";
import "./styles/base.css";
import "./styles/controls.css";

/** Shows the page. The server's and the site's differ in what runs the game. */
export function start(transport: Transport, page: ComponentChild): void {
  setTransport(transport);
  countTapsOnce();

  const root = document.getElementById("app");
  if (root)
    fetchTexts(language.peek()).then(
      () => render(page, root),
      () => render(<p class="placeholder">{t("common.load_failed")}</p>, root),
    );
}
