import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/polarity/server/page",
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    // The bundle carries libraries and typefaces whose licences must travel with them.
    license: { fileName: "assets/licences.md" },
    chunkSizeWarningLimit: 700,
  },
});
