// The aftermath and the camp, and taking them back. What is to be done is stored ahead of the first write to an actor.
import type { CampReceipt } from "../files/receipts.ts";
import type { Battle } from "./battle.ts";
import { refuse, type RequestContext } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";

/** The aftermath or camp that was begun and not finished, in either direction. */
export const unfinishedOf = ({ receipt, camps }: Battle) =>
  [camps.at(-1), receipt].find((one) => one?.finished === false);

/** A request that was `shown` no plan finishes what is stored. */
export async function applyAftermath(
  { battle, services }: RequestContext,
  { carried, shown }: ActionOf<"applyAftermath">,
): Promise<Ruling> {
  if (!battle.state.over) refuse("aftermath.notOver");
  const unfinished = unfinishedOf(battle);
  if (unfinished)
    return unfinished.takingBack || shown !== undefined
      ? refuse("aftermath.finishFirst")
      : { changes: {}, actors: "apply" };
  if (battle.receipt) refuse("aftermath.alreadyApplied");
  return { changes: { receipt: JSON.stringify(await services.receiptFor(battle, carried, shown)) }, actors: "apply" };
}

export function takeBackAftermath({ battle: { receipt, camps } }: RequestContext): Ruling {
  if (!receipt) refuse("aftermath.notApplied");
  if (camps.some(({ finished, writes }) => !finished || writes.length > 0)) refuse("camp.stands");
  return {
    changes: { receipt: JSON.stringify({ ...receipt, finished: false, takingBack: true }) },
    actors: "takeBack",
  };
}

export async function makeCamp(
  { battle, services }: RequestContext,
  { choices, shown }: ActionOf<"makeCamp">,
): Promise<Ruling> {
  if (!battle.state.over) refuse("aftermath.notOver");
  if (unfinishedOf(battle)) refuse("aftermath.finishFirst");
  const { camp, aftermath } = await services.campFor(battle, { id: services.newId(), choices, shown });
  const camps = JSON.stringify([...battle.camps, camp]);
  return { changes: aftermath ? { camps, receipt: JSON.stringify(aftermath) } : { camps }, actors: "apply" };
}

/** The camp goes to the end of the list, which is where the one that is being worked on stands. */
export function takeBackCamp({ battle }: RequestContext, { id }: ActionOf<"takeBackCamp">): Ruling {
  const camp = battle.camps.find((one) => one.id === id) ?? refuse("camp.notMade");
  const unfinished = unfinishedOf(battle);
  if (unfinished && unfinished !== camp) refuse("aftermath.finishFirst");
  const camps: CampReceipt[] = [
    ...battle.camps.filter((one) => one !== camp),
    { ...camp, finished: false, takingBack: true },
  ];
  return { changes: { camps: JSON.stringify(camps) }, actors: "takeBack" };
}
