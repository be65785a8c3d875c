// The token HUD offers a unit's or a character's orders against the targeted token.
import { characterRef, type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import { menuFor } from "../../present/orders/menu.ts";
import { overrulesFor } from "../../present/orders/overrules.ts";
import type { Battle } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { characterLinkOf, characterOfToken, unitOfToken } from "../hosts/tokens.ts";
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
import { releaseCharacters } from "./sync.ts";

function pieceOf(token: TokenDocument, battle: Battle): Ref | undefined {
  const [unit, character] = [unitOfToken(token, battle), characterOfToken(token, battle)];
  if (unit !== undefined) return unitRef(unit);
  return character === undefined ? undefined : characterRef(character);
}

function ordersOf(token: TokenDocument) {
  const battle = activeBattle();
  const piece = battle && !battle.state.over ? pieceOf(token, battle) : undefined;
  if (!battle || !piece) return undefined;
  const seen = perspectiveOf(battle);
  if (!seen.has(piece) || !seen.commands(piece)) return undefined;
  const targeted = [...game.user.targets].flatMap(({ document }) => pieceOf(document, battle) ?? []);
  const target = targeted.find((one) => !sameRef(one, piece) && seen.has(one));
  const commands = (target ? menuFor(seen, piece) : []).flatMap((command) => {
    const choice = command.choices.find((one) => target && one.target === seen.handleOf(target));
    return choice ? [{ command, choice: { ...choice, refusal: choice.refusal ?? command.whyNot } }] : [];
  });
  return { seen, piece, target, commands };
}
type Orders = ReturnType<typeof ordersOf>;

/** Of the GM's overrules, those that let a unit act again. The rest are in the tracker. */
const REVIVING = ["refresh", "rally"];

function contextOf(token: TokenDocument, orders: Orders) {
  const { isGM } = game.user;
  if (!orders) return { mayAdd: isGM && !characterLinkOf(token) && !serviceOf(token) };
  const { seen, piece, target, commands } = orders;
  const heading = commands.length > 0 ? "scene.hud.against" : "scene.hud.nothing";
  return {
    heading: target ? say(heading, { target: seen.name(target) }) : say("scene.hud.pickTarget"),
    allLabel: say(piece.kind === "unit" ? "scene.hud.all" : "scene.hud.allOfCharacter"),
    mayRelease: isGM && piece.kind === "character" && !token.flags.battleline?.made,
    commands: commands.map(({ command: { id, icon, label }, choice }) => ({
      id,
      icon,
      label: seen.say(label),
      whyNot: choice.refusal && seen.say(choice.refusal),
    })),
    overrules: overrulesFor(seen, piece)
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
    return orders && overrule(orders.seen, orders.piece, id);
  },
  release: (token) => releaseCharacters([token]),
  tracker: (token) => openWindow("tracker", { select: ordersOf(token)?.piece }),
});

/** There is one HUD, so only its latest panel is kept up to date. `orders` and `html` are what that was drawn from. */
let shown: { token: TokenDocument; panel: HTMLElement; orders?: Orders; html?: string } | undefined;

/** Foundry scales the HUD with the map. The panel is scaled back, so that it can be read at any zoom. */
function keepSize(): void {
  requestAnimationFrame(() => {
    const hud = shown?.panel.parentElement;
    const drawn = hud?.getBoundingClientRect().width;
    if (hud && drawn) shown?.panel.style.setProperty("scale", String(hud.offsetWidth / drawn));
  });
}

async function redraw(): Promise<void> {
  const hud = shown;
  if (!hud) return;
  hud.orders = ordersOf(hud.token);
  const context = contextOf(hud.token, hud.orders);
  const html = (await foundry.applications.handlebars.renderTemplate(templatePath("token-hud"), context)).trim();
  // Buttons that stay the same keep the focus, but their odds may be out of date.
  if (html === hud.html) hud.panel.querySelector("[data-odds]")?.replaceChildren();
  else hud.panel.innerHTML = hud.html = html;
}

function redrawIfOpen(): void {
  if (shown?.panel.isConnected) launch(redraw);
}

export function addTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const token = hud.object?.document;
    element.querySelector(".battleline-hud")?.remove();
    shown = undefined;
    if (!token || !(displayOfToken(token) ?? serviceOf(token) ?? characterLinkOf(token))) return;
    const panel = Object.assign(element.ownerDocument.createElement("div"), {
      className: "battleline battleline-card battleline-hud",
    });
    listenForActions(panel, token, hudActions);
    keepKeys(panel);
    showOddsOnPointing(panel, (event) => {
      const orders = shown?.orders;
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
  Hooks.on("updateToken", (token) => token === shown?.token && redrawIfOpen());
  onRefresh(redrawIfOpen);
}
