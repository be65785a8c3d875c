#!/usr/bin/env node
// A forecast's threads start from this file too, and load nothing of the command itself.
import { isMainThread } from "node:worker_threads";

await (isMainThread ? import("./program.ts") : import("./forecast-thread.ts"));
