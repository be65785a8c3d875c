import type { Advice as AnyAdvice } from "../../../engine/commander.ts";
import type { CrusadeOrder } from "../index.ts";

export type Advice = AnyAdvice<CrusadeOrder>;
