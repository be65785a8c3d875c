import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "./scripts/chromium.js";

const launchWith = (...flags: string[]) => ({
  launchOptions: { executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS, ...flags] },
});

/** Drawing pixels, and optimizing scripts that live for seconds, are a quarter of what a test costs. */
const FRUGAL = ["--force-device-scale-factor=0.5", "--js-flags=--no-opt --no-maglev --single-threaded-gc"];

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "test-results/browser",
  reporter: [["list"], ["json", { outputFile: "test-results/browser.json" }]],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
  projects: [
    // At half the scale a border is two pixels wide, so a test that measures the page has this tag.
    { name: "exact", grep: /@exact/, use: launchWith() },
    { name: "frugal", grepInvert: /@exact/, use: launchWith(...FRUGAL) },
  ],
});
