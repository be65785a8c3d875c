// One forecast of a mirror battle in a fresh process, as a user meets it: compiling included.
import { forecastOf, MIRRORS, rounded, timed } from "./measure.ts";

const { result, seconds } = timed(() => forecastOf(MIRRORS[process.argv[2]], 1000));
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.table([
  {
    battles: result.runs,
    orders: result.orders,
    seconds: rounded(seconds, 2),
    "CPU seconds, whole process": rounded((userCPUTime + systemCPUTime) / 1e6, 2),
    "peak MB": Math.round(maxRSS / 1024),
  },
]);
