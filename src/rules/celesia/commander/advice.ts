import type { Advice as AnyAdvice } from "../../../engine/commander.ts";
import type { CelesiaOrder } from "../index.ts";

export type Advice = AnyAdvice<CelesiaOrder>;
