import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Vite's own list of licences leaves out what only a style sheet brings in. */
const typefaceLicences: Plugin = {
  name: "typeface-licences",
  generateBundle() {
    for (const typeface of ["figtree", "fraunces"]) {
      const source = readFileSync(`node_modules/@fontsource-variable/${typeface}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `assets/licence-${typeface}.txt`, source });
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
  },
});
