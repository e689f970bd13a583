import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { chunks } from "./chunks";

/** Vite's own list of licences leaves out what only a style sheet brings in. */
const typefaceLicences: Plugin = {
  name: "typeface-licences",
  generateBundle() {
    for (const typeface of ["@fontsource-variable/figtree", "@fontsource/fraunces"]) {
      const source = readFileSync(`node_modules/${typeface}/LICENSE`);
      this.emitFile({
        type: "asset",
        fileName: `assets/licence-${basename(typeface)}.txt`,
        source,
      });
    }
  },
};

export default defineConfig({
  plugins: [typefaceLicences],
  build: {
    outDir: "../src/polarity/server/page",
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // The bundle carries libraries whose licences must travel with them.
    license: { fileName: "assets/licences.md" },
    chunkSizeWarningLimit: 700,
    rollupOptions: { output: chunks() },
  },
});
