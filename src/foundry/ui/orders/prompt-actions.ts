// The buttons of prompts, declarations and the round, which work alike in chat and in windows.
import { Fault, phrase } from "../../../engine/phrase.ts";
import { ownDilemmas } from "../../../present/status/decisions.ts";
import { menuFor } from "../../../present/orders/menu.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { choresOf } from "../../../present/status/round-controls.ts";
import type { Action } from "../../../referee/requests.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { openRule } from "../../storage/rule-pages.ts";
import { actionsOf, cumulative } from "../actions.ts";
import { rewriteDeclaration } from "./gm-forms.ts";
import { SharesDialog } from "./shares-dialog.ts";

/** Whatever shows a battle's buttons. */
export interface PromptOwner {
  desk: { readonly seen: Perspective };
}

/** An action that asks the referee for something, if there is still anything to ask for. */
const requesting =
  (actionFor: (data: DOMStringMap, seen: Perspective) => Action | undefined) =>
  ({ desk: { seen } }: PromptOwner, data: DOMStringMap) => {
    const action = actionFor(data, seen);
    return action && sendRequest(seen.battle, action);
  };

/** A button that names no declaration is for all of them. */
const declarationIds = ({ id }: DOMStringMap, { battle }: Perspective) =>
  id === undefined ? battle.declarations.map((one) => one.id) : [id];

function invitedOrder({ target }: DOMStringMap, seen: Perspective): Action | undefined {
  const invitation = seen.display.invitation?.(seen.state);
  const command = invitation && menuFor(seen, invitation.actor).find(({ id }) => id === invitation.command);
  const order = command?.open.find((choice) => choice.target === target)?.order;
  return order && { kind: "give", order };
}

function dilemmaAnswer({ handle, answer }: DOMStringMap, seen: Perspective): Action {
  const order = ownDilemmas(seen).find(({ by }) => seen.handleOf(by) === handle)?.answers[Number(answer)]?.order;
  if (!order) throw new Fault(phrase("dilemma.answered"));
  return { kind: "give", order };
}

export const promptActions = actionsOf<PromptOwner>({
  rollDie: requesting(({ job = "", place }) => ({ kind: "roll", job, place: Number(place) })),
  answer: requesting(({ job = "", option }) => ({
    kind: "answer",
    job,
    option: option === undefined ? null : Number(option),
  })),
  share: ({ desk }) => SharesDialog.open(desk.seen),
  declineShares: requesting(({ job = "" }) => ({ kind: "divide", job, shares: null })),
  cancelOrder: requesting(({ job = "" }) => ({ kind: "cancel", job })),
  acceptInvitation: requesting(invitedOrder),
  answerDilemma: requesting(dilemmaAnswer),
  invoke: async ({ desk: { seen } }, { roll, effect }) =>
    (await import("./invoke-form.ts")).askForAspect(seen, Number(roll), effect === "bonus" ? "bonus" : "reroll"),
  remind: requesting(({ user = "" }) => ({ kind: "remind", user })),

  markReady: requesting(({ handle, ready }, seen) => ({
    kind: "markReady",
    army: seen.refAt(handle)?.id ?? "",
    ready: ready !== "true",
  })),
  pickUnit: requesting(({ handle }, seen) => ({ kind: "pick", unit: seen.refAt(handle)?.id ?? "" })),
  chore: requesting(({ chore }, seen) => {
    const orders = choresOf(seen).find(({ id }) => id === chore)?.orders;
    return orders && { kind: "sweep", orders };
  }),

  reveal: requesting((data, seen) => ({ kind: "reveal", ids: declarationIds(data, seen) })),
  resolve: requesting((data, seen) => ({ kind: "resolve", ids: declarationIds(data, seen) })),
  withdraw: requesting(({ id = "" }) => ({ kind: "withdraw", id })),
  reorder: cumulative(requesting(({ id = "", by }) => ({ kind: "reorder", id, by: Number(by) }))),
  rewrite: ({ desk }, { id = "" }) => rewriteDeclaration(desk.seen, id),

  openRule: ({ desk }, { rule }) => openRule(desk.seen.battle.rules.id, Number(rule)),
  reload: () => location.reload(),
});
