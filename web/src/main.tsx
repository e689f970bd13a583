import { render } from "preact";
import { App } from "./App";
import { setTransport } from "./api/client";
import { httpTransport } from "./api/http";
import { fetchTexts, language, t } from "./i18n";
import { countTapsOnce } from "./ui/taps";
import "./styles/base.css";
import "./styles/controls.css";

setTransport(httpTransport);
countTapsOnce();

const root = document.getElementById("app");
if (root)
  fetchTexts(language.peek()).then(
    () => render(<App />, root),
    () => render(<p class="placeholder">{t("common.load_failed")}</p>, root),
  );
