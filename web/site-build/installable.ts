/** The web app manifest, and the icons that it names, drawn from the page's own. */

import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import type { Plugin } from "vite";

const NIGHT = "#111c1e";
const MARK = readFileSync("src/favicon.svg", "utf8");
/** A phone cuts this one to a shape of its own, and spares only a circle in the middle. */
const PADDED = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
  <rect width="48" height="48" fill="${NIGHT}"/>
  ${MARK.replace("<svg ", '<svg x="8" y="6" width="32" height="32" ')}
</svg>`;

const ICONS = [
  { src: "icons/192.png", size: 192, svg: MARK, purpose: "any" },
  { src: "icons/512.png", size: 512, svg: MARK, purpose: "any" },
  { src: "icons/maskable.png", size: 512, svg: PADDED, purpose: "maskable" },
];
const APPLE_ICON = { src: "icons/apple.png", size: 180, svg: PADDED };

const MANIFEST = {
  name: "Polarity",
  short_name: "Polarity",
  // With no `id`, this address identifies the app, so two sites under one origin are two apps.
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: NIGHT,
  theme_color: NIGHT,
  icons: ICONS.map(({ src, size, purpose }) => ({
    src,
    purpose,
    sizes: `${size}x${size}`,
    type: "image/png",
  })),
};

export const installable: Plugin = {
  name: "installable",
  generateBundle() {
    for (const { src, size, svg } of [...ICONS, APPLE_ICON]) {
      const fitTo = { mode: "width", value: size } as const;
      const source = new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render().asPng();
      this.emitFile({ type: "asset", fileName: src, source });
    }
    this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(MANIFEST) });
  },
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" }, injectTo: "head" },
    {
      tag: "link",
      attrs: { rel: "apple-touch-icon", href: `./${APPLE_ICON.src}` },
      injectTo: "head",
    },
  ],
};
