// The buttons of prompts and of declarations, which work alike in chat and in windows.
import { Fault, phrase } from "../../../engine/phrase.ts";
import { sendRequest } from "../../net/courier.ts";
import type { Action } from "../../../referee/requests.ts";
import { shownBattle } from "../../storage/landing.ts";
import { openRule } from "../../storage/rule-pages.ts";
import { choresOf } from "../../../present/round-controls.ts";
import { menuFor } from "../../../present/menu.ts";
import { Perspective } from "../../../present/perspective.ts";
import { launch } from "../../platform/words.ts";
import { rewriteDeclaration } from "./gm-forms.ts";
import { orderMany } from "./order-many.ts";
import { SharesDialog } from "./shares-dialog.ts";
import { closest } from "../window.ts";

export function perspectiveOn(battleId: string | undefined): Perspective {
  const battle = shownBattle(battleId ?? "");
  if (!battle) throw new Fault(phrase("error.deleted"));
  return new Perspective(battle);
}

function acceptInvitation(seen: Perspective, target: string | undefined): Action | undefined {
  const invitation = seen.display.invitation?.(seen.state);
  const command = invitation && menuFor(seen, invitation.actor).find(({ id }) => id === invitation.command);
  const order = command?.open.find((choice) => choice.target === target)?.order;
  return order && { kind: "give", order };
}

function actionFor(seen: Perspective, data: DOMStringMap): Action | undefined {
  const { ask: kind, job = "", id } = data;
  const ids = id === undefined ? seen.battle.declarations.map((declaration) => declaration.id) : [id];
  switch (kind) {
    case "roll":
      return { kind, job, place: Number(data.place) };
    case "answer":
      return { kind, job, option: data.option === undefined ? null : Number(data.option) };
    case "divide":
      return { kind, job, shares: null };
    case "markReady":
      return { kind, army: seen.refAt(data.handle)?.id ?? "", ready: data.ready !== "true" };
    case "pick":
      return { kind, unit: seen.refAt(data.handle)?.id ?? "" };
    case "sweep":
      return { kind, orders: choresOf(seen)[Number(data.chore)]?.orders ?? [] };
    case "cancel":
      return { kind, job };
    case "invitation":
      return acceptInvitation(seen, data.target);
    case "reveal":
    case "resolve":
      return { kind, ids };
    case "withdraw":
      return { kind, id: id ?? "" };
    case "reorder":
      return { kind, id: id ?? "", by: Number(data.by) };
    default:
      return undefined;
  }
}

/** The second click of a double click would fall on whatever has taken the button's place. */
export const isSecondClick = (event: MouseEvent): boolean => event.detail > 1;

export function onPromptClick(battleId: string | undefined, event: MouseEvent): void {
  const data = closest(event, "[data-ask]")?.dataset;
  if (!data || isSecondClick(event)) return;
  launch(() => {
    const seen = perspectiveOn(battleId);
    if (data.ask === "rule") return openRule(seen.battle.rules.id, Number(data.rule));
    if (data.ask === "rewrite") return rewriteDeclaration(seen, data.id ?? "");
    if (data.ask === "share") return new SharesDialog(seen).render({ force: true });
    if (data.ask === "many") return orderMany(seen);
    const action = actionFor(seen, data);
    return action && sendRequest(seen.battle, action);
  });
}
