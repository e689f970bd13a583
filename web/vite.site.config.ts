/** The static site: the same page, with the engine's files beside it. `make site` runs this. */

import { readFileSync } from "node:fs";
import { defineConfig, mergeConfig } from "vite";
import { installable } from "./site-build/installable";
import { offline } from "./site-build/offline";
import { sitePage } from "./site-build/page";
import page from "./vite.config";

const { POLARITY_ENGINE: engine, POLARITY_SITE: site } = process.env;
if (!engine || !site) throw new Error("Build the site with `make site`.");

export default mergeConfig(
  page,
  defineConfig({
    base: "./",
    publicDir: engine,
    define: { ENGINE: readFileSync(`${engine}/engine/manifest.json`, "utf8") },
    worker: { format: "es" },
    plugins: [sitePage, installable, offline(site)],
    build: { outDir: site },
  }),
);
