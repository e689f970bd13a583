/** Builds the service worker, last, with the list of every other file of the site. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { build, type Plugin } from "vite";

/** These hold their content's hash in their name, so the browser's own cache can be trusted. */
const NAMED_BY_CONTENT = /^(engine\/.*\.bin|assets\/.*\.(js|css|svg|woff2))$/;

function filesOf(site: string) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .sort()
    .map((path) => {
      const url = path.replaceAll(sep, "/");
      const hash = createHash("sha256")
        .update(readFileSync(join(site, path)))
        .digest();
      const revision = NAMED_BY_CONTENT.test(url) ? null : hash.toString("hex", 0, 8);
      return { url, revision, integrity: `sha256-${hash.toString("base64")}` };
    });
}

export const offline = (site: string): Plugin => ({
  name: "offline",
  async writeBundle() {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      define: { FILES: JSON.stringify(filesOf(site)), "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: site,
        emptyOutDir: false,
        license: { fileName: "licences/service-worker.md" },
        // A classic script: Firefox runs a module as a service worker only from version 147.
        lib: {
          entry: "src/site/service-worker.ts",
          formats: ["iife"],
          name: "serviceWorker",
          fileName: () => "sw.js",
        },
      },
    });
  },
});
