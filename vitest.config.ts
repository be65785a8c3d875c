import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 120_000,
    // No test changes a global or mocks a module, so files share a process, with its loaded and warmed-up code.
    isolate: false,
    // By default Vitest leaves one core unused, which is half of a small machine.
    maxWorkers: "100%",
  },
});
