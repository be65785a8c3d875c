// Applying the aftermath to actors, and taking it back. The receipt is stored ahead of the first actor's write.
import { refuse, type RequestContext } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";

export function applyAftermath({ battle, services }: RequestContext, { carried }: ActionOf<"applyAftermath">): Ruling {
  if (!battle.state.over) refuse("aftermath.notOver");
  if (battle.receipt?.finished) refuse("aftermath.alreadyApplied");
  return {
    changes: { receipt: JSON.stringify(battle.receipt ?? services.receiptFor(battle, carried)) },
    actors: "apply",
  };
}

export function takeBackAftermath({ battle }: RequestContext): Ruling {
  return battle.receipt ? { actors: "takeBack" } : refuse("aftermath.notApplied");
}
