// Finds a Chromium for the browser tests, and installs one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, since it runs the tests in much less time than a whole browser. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const UNWANTED_FEATURES = [
  // For each new window Chromium would load two pages of its own, which cost as much as the page under test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // Only the last such list counts, so these are repeated from Playwright's own.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
];

export const CHROMIUM_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES.join(",")}`,
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function installed() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command, ...args) =>
  spawnSync(command, args, {
    stdio: "inherit",
    timeout: 600_000,
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  }).status === 0;

function install() {
  console.log("Chromium was not found. Installing it.");
  if (
    run(
      process.execPath,
      createRequire(import.meta.url).resolve("@playwright/test/cli"),
      "install",
      "--no-shell",
      "chromium",
    )
  )
    return;
  if (process.getuid?.() === 0 && run("apt-get", "update"))
    run("apt-get", "install", "--yes", "chromium", "chromium-headless-shell");
}

export function chromiumPath() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  if (!installed()) install();
  const path = installed();
  if (!path) throw new Error("Chromium could not be installed. Install it yourself, or set CHROMIUM_PATH.");
  return path;
}
