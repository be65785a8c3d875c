// The buttons of deeds and of the GM's overruling, which work alike in every window.
import type { Ref } from "../../../engine/phrase.ts";
import { overrulesFor } from "../../../present/orders/overrules.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { faultSaying } from "../../platform/words.ts";
import { actionsOf } from "../actions.ts";
import { openWindow } from "../open-window.ts";
import { acceptDeed, proposeDeed } from "./deed-forms.ts";
import type { PromptOwner } from "./prompt-actions.ts";

/** Only a GM loads these. */
const stageForms = () => import("./stage-forms.ts");

export async function overrule(seen: Perspective, piece: Ref | undefined, id: string | undefined): Promise<void> {
  const found = piece && overrulesFor(seen, piece).find((one) => one.id === id);
  if (!found || found.whyNot) throw faultSaying(seen.say(found?.whyNot ?? "orders.notOnOffer"));
  const { order, form } = found;
  await (form ? (await stageForms()).FORMS[form](seen, order) : sendRequest(seen.battle, { kind: "give", order }));
}

const offering =
  (kind: "volunteer" | "standDown") =>
  ({ desk: { seen } }: PromptOwner, { id = "", handle }: DOMStringMap) =>
    sendRequest(seen.battle, { kind, deed: id, character: seen.refAt(handle)?.id ?? "" });

export const storyActions = actionsOf<PromptOwner>({
  openStory: () => openWindow("story"),
  overrule: ({ desk: { seen } }, { handle, id }) => overrule(seen, seen.refAt(handle), id),
  volunteer: offering("volunteer"),
  standDown: offering("standDown"),
  proposeDeed({ desk: { seen } }, { handle }) {
    const character = seen.refAt(handle);
    return character && proposeDeed(seen, character);
  },
  acceptDeed: ({ desk }, { id = "" }) => acceptDeed(desk.seen, id),
  editDeed: async ({ desk }, { id = "" }) => (await stageForms()).editDeed(desk.seen, id),
  declineDeed: ({ desk }, { id = "" }) => sendRequest(desk.seen.battle, { kind: "declineDeed", deed: id }),
  settleDeed: ({ desk }, { id = "", outcome }) =>
    sendRequest(desk.seen.battle, {
      kind: "settleDeed",
      deed: id,
      outcome: outcome === "success" ? "success" : "failure",
    }),
});
