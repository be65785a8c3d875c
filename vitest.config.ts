import { defineConfig } from "vitest/config";

/**
 * Vitest turns every use of an import into a call of a getter, which makes the rules several times slower than they are
 * when built. The source has no import circle and no export that changes, so each import can be read once instead.
 */
const readImportsOnce = {
  name: "read-imports-once",
  enforce: "post",
  transform(code, path) {
    if (!/\/src\/.*\.ts$/.test(path)) return undefined;
    const constants = (_import, names, from) =>
      `import * as $${++count} from ${from}; const {${names.replaceAll(" as ", ": ")}} = $${count};`;
    let count = 0;
    return { code: code.replaceAll(/^import \{([^}]*)\} from ("[^"]+");/gm, constants), map: null };
  },
};

export default defineConfig({
  plugins: [readImportsOnce],
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 120_000,
    // No test changes a global or mocks a module, so files share a process, with its loaded and warmed-up code.
    isolate: false,
    // By default Vitest leaves one core unused, which is half of a small machine.
    maxWorkers: "100%",
    // The rules make many short-lived objects, and a larger nursery is swept less often.
    execArgv: ["--max-semi-space-size=64", "--single-threaded-gc"],
  },
});
