// Dragging a token to another zone gives the order that takes it there.
import { adjustOrder } from "../../engine/gm-orders.ts";
import { Fault, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byId } from "../../engine/state.ts";
import type { Point } from "../../plans/scene/ground.ts";
import { sideOfUnit } from "../../plans/scene/link.ts";
import { movesOf } from "../../present/orders/menu.ts";
import { type Battle, Draft } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { characterLinkOf, footprintOf } from "../hosts/tokens.ts";
import { sendRequest } from "../net/this-tab.ts";
import { faultSaying, launch, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { editDraft } from "../storage/drafts.ts";
import { battleAt } from "../storage/store.ts";
import { confirm } from "../ui/form-dialog.ts";
import { giveChoice } from "../ui/orders/give-order.ts";
import { onCharacterDragged } from "./character-dragging.ts";
import { fieldOf } from "./ground.ts";
import { serviceOf, updateTokens } from "./links.ts";
import { noteDrag } from "./sync.ts";

function placeInDraft({ id, display }: Draft, unit: string, zone: string): Promise<void> {
  return editDraft(id, ({ setup: { armies } }) => {
    const side = armies.findIndex(({ units }) => units.some((one) => one.id === unit));
    byId(armies[side]?.units ?? [], unit)[display.field.placeField] = display.field.placeIn(zone, side);
  });
}

async function move(battle: Battle, unit: string, zone: string | undefined): Promise<void> {
  if (activeBattle()?.id !== battle.id)
    throw new Fault(game.user.isGM ? phrase("scene.offTable", { battle: battle.name }) : phrase("scene.noOrders"));
  const seen = perspectiveOf(battle);
  if (zone === undefined) throw faultSaying(seen.say(phrase("scene.offField", { unit: unitRef(unit) })));
  const choice = movesOf(seen, unitRef(unit)).find(({ aim }) => aim?.id === zone);
  if (choice && !choice.refusal) return giveChoice(seen, choice);

  const reason: Phrase =
    choice?.refusal ?? phrase(seen.commands(unitRef(unit)) ? "orders.notOnOffer" : "authority.notYours");
  if (!game.user.isGM) throw faultSaying(seen.say(reason));
  if (!(await confirm("BATTLELINE.scene.force.title", say("scene.force.question", { reason: seen.say(reason) }))))
    return;
  const { field } = battle.display;
  const order = adjustOrder({ unit, [field.placeField]: field.placeIn(zone, sideOfUnit(battle, unit)) });
  await sendRequest(battleAt(battle.id), { kind: "give", order });
}

async function onDragged(token: TokenDocument, origin: Point): Promise<void> {
  const service = serviceOf(token);
  const field = service && token.parent && fieldOf(token.parent, service.battle.display);
  if (!service || !field?.isLaid) return;
  const { battle, unit } = service;
  const zone = field.zoneOf(footprintOf(token));
  if (battle instanceof Draft)
    return zone !== undefined && game.user.isGM ? placeInDraft(battle, unit, zone) : undefined;

  const isThere = ({ display, state }: Battle) => display.tiles.unit(state, unit).zone === zone;
  if (isThere(battle) || battle.display.tiles.unit(battle.state, unit).gone) return;
  try {
    await move(battle, unit, zone);
  } finally {
    // Also where the order was only declared, or waits behind another: the token follows when it is carried out.
    if (!isThere(battleAt(battle.id))) await updateTokens([{ token, changes: origin }]);
  }
}

/**
 * Kept in the tab that drags, so that a user's second tab does not give the order again. They are counted, since the
 * next can begin before the server has answered the last.
 */
const drags = new WeakMap<TokenDocument, { origin: Point; unjudged: number }>();

/** A drag with waypoints comes as one update for each. It starts with the first, and is judged after the last. */
export function listenToTokenDrags(): void {
  Hooks.on("preMoveToken", (token, movement, operation) => {
    if (movement.chain.length > 0) return;
    const { x, y } = footprintOf(token);
    if ("battleline" in operation) drags.delete(token);
    else drags.set(token, { origin: { x, y }, unjudged: (drags.get(token)?.unjudged ?? 0) + 1 });
  });
  Hooks.on("moveToken", (token, movement, operation, user) => {
    if ("battleline" in operation) return;
    const isOver = movement.pending.waypoints.length === 0;
    noteDrag(token, isOver ? "dropped" : "underWay");
    const drag = drags.get(token);
    if (!isOver || user.id !== game.user.id || !drag?.unjudged) return;
    drag.unjudged -= 1;
    launch(() => (characterLinkOf(token) ? onCharacterDragged : onDragged)(token, drag.origin));
  });
}
