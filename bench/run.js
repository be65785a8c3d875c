import { execSync } from "node:child_process";

execSync("vite build --ssr bench/orders.ts --outDir node_modules/.cache/bench --logLevel warn", { stdio: "inherit" });
await import("../node_modules/.cache/bench/orders.js");
