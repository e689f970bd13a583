import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/browser.ts", "tests/support/texts.ts"],
    // The tests of storage compile the page as they go, which is slow on a busy machine.
    testTimeout: 30_000,
  },
});
