// The token HUD offers a unit's orders against the targeted token.
import { unitRef } from "../../engine/phrase.ts";
import { menuFor } from "../../present/menu.ts";
import { overrulesFor } from "../../present/overrules.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { unitOfToken } from "../hosts/tokens.ts";
import { templatePath } from "../platform/paths.ts";
import { onRefresh } from "../platform/refresh.ts";
import { launch, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { actionsOf, closest, listenForActions } from "../ui/actions.ts";
import { keepKeys } from "../ui/focus.ts";
import { openWindow } from "../ui/open-window.ts";
import { giveChoice } from "../ui/orders/give-order.ts";
import { showOddsOnPointing } from "../ui/orders/odds.ts";
import { overrule } from "../ui/orders/story-actions.ts";
import { displayOfToken, serviceOf } from "./links.ts";

function ordersOf(token: TokenDocument) {
  const battle = activeBattle();
  const service = serviceOf(token);
  if (!battle || service?.battle.id !== battle.id) return undefined;
  const seen = perspectiveOf(battle);
  const unit = unitRef(service.unit);
  if (!seen.has(unit) || !seen.commands(unit)) return undefined;
  const targeted = [...game.user.targets].flatMap(({ document }) => unitOfToken(document, battle) ?? []).map(unitRef);
  const target = targeted.find((one) => one.id !== unit.id && seen.has(one));
  const commands = (target ? menuFor(seen, unit) : []).flatMap((command) => {
    const choice = command.choices.find((one) => target && one.target === seen.handleOf(target));
    return choice ? [{ command, choice: { ...choice, refusal: choice.refusal ?? command.whyNot } }] : [];
  });
  return { seen, unit, target, commands };
}

/** Of the GM's overrules, those that let a unit act again. The rest are in the tracker. */
const REVIVING = ["refresh", "rally"];

function contextOf(token: TokenDocument) {
  const orders = ordersOf(token);
  if (!orders) return { mayAdd: game.user.isGM && !serviceOf(token) };
  const { seen, unit, target, commands } = orders;
  const heading = commands.length > 0 ? "scene.hud.against" : "scene.hud.nothing";
  return {
    heading: target ? say(heading, { target: seen.name(target) }) : say("scene.hud.pickTarget"),
    commands: commands.map(({ command: { id, icon, label }, choice }) => ({
      id,
      icon,
      label: seen.say(label),
      whyNot: choice.refusal && seen.say(choice.refusal),
    })),
    overrules: overrulesFor(seen, unit)
      .filter(({ id, whyNot }) => REVIVING.includes(id) && !whyNot)
      .map(({ id, icon, label }) => ({ id, icon, label: seen.say(label) })),
  };
}

const hudActions = actionsOf<TokenDocument>({
  add: async (token) => (await import("./commands.ts")).addToken(token),
  order(token, { id }, event) {
    const orders = ordersOf(token);
    const chosen = orders?.commands.find(({ command }) => command.id === id);
    return orders && chosen && giveChoice(orders.seen, chosen.choice, event);
  },
  overrule(token, { id }) {
    const orders = ordersOf(token);
    return orders && overrule(orders.seen, orders.unit, id);
  },
  tracker: (token) => openWindow("tracker", { select: ordersOf(token)?.unit }),
});

/** There is one HUD, so only its latest panel is kept up to date. */
let shown: { token: TokenDocument; panel: HTMLElement } | undefined;

/** Foundry scales the HUD with the map. The panel is scaled back, so that it can be read at any zoom. */
function keepSize(): void {
  requestAnimationFrame(() => {
    const hud = shown?.panel.parentElement;
    const drawn = hud?.getBoundingClientRect().width;
    if (hud && drawn) shown?.panel.style.setProperty("scale", String(hud.offsetWidth / drawn));
  });
}

async function redraw(): Promise<void> {
  if (!shown) return;
  const { token, panel } = shown;
  panel.innerHTML = (
    await foundry.applications.handlebars.renderTemplate(templatePath("token-hud"), contextOf(token))
  ).trim();
}

function redrawIfOpen(): void {
  if (shown?.panel.isConnected) launch(redraw);
}

export function addTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const token = hud.object?.document;
    element.querySelector(".battleline-hud")?.remove();
    shown = undefined;
    if (!token || !(displayOfToken(token) ?? serviceOf(token))) return;
    const panel = Object.assign(element.ownerDocument.createElement("div"), {
      className: "battleline battleline-card battleline-hud",
    });
    listenForActions(panel, token, hudActions);
    keepKeys(panel);
    showOddsOnPointing(panel, (event) => {
      const orders = ordersOf(token);
      const pointed = orders?.commands.find(({ command }) => command.id === closest(event, "[data-id]")?.dataset.id);
      return (
        orders &&
        pointed && { seen: orders.seen, order: pointed.choice.order, place: panel.querySelector("[data-odds]") }
      );
    });
    element.append(panel);
    shown = { token, panel };
    keepSize();
    launch(redraw);
  });
  Hooks.on("canvasPan", keepSize);
  Hooks.on("targetToken", redrawIfOpen);
  Hooks.on("updateToken", redrawIfOpen);
  onRefresh(redrawIfOpen);
}
