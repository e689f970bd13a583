/** What the site's index.html has that the server's has not. */

import { readdirSync, readFileSync } from "node:fs";
import type { HtmlTagDescriptor, Plugin } from "vite";

const CHECK = "check-browser.js";

/** In every language, since the code that would choose one may not run. */
function hiddenMessage(id: string, textOf: (language: string) => string): HtmlTagDescriptor {
  const children = readdirSync("src/locales").map((lang) => ({
    tag: "p",
    attrs: { lang, class: "placeholder" },
    children: textOf(lang),
  }));
  return { tag: "div", attrs: { id, role: "alert", hidden: true }, children, injectTo: "body" };
}

const texts = (language: string, file: string) =>
  JSON.parse(readFileSync(`src/locales/${language}/${file}.json`, "utf8"))[file];

export const sitePage: Plugin[] = [
  {
    name: "site-entry",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("/src/main.tsx", "/src/site/main.tsx"),
    },
  },
  {
    name: "browser-check",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: CHECK, source: readFileSync(`src/site/${CHECK}`) });
    },
    transformIndexHtml: () => [
      { tag: "script", attrs: { src: `./${CHECK}` }, injectTo: "body" },
      hiddenMessage("too-old", (language) => texts(language, "site").too_old),
      hiddenMessage("load-failed", (language) => texts(language, "common").load_failed),
    ],
  },
];
