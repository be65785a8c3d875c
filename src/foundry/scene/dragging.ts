// Dragging a token to another zone gives the order that takes it there.
import { adjustOrder } from "../../engine/gm-orders.ts";
import { Fault, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byId } from "../../engine/state.ts";
import type { Footprint } from "../../plans/scene/ground.ts";
import { sideOfUnit } from "../../plans/scene/link.ts";
import { movesOf } from "../../present/orders/menu.ts";
import { type Battle, Draft } from "../../referee/battle.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { characterLinkOf } from "../hosts/tokens.ts";
import { sendRequest } from "../net/this-tab.ts";
import { faultSaying, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { editDraft } from "../storage/drafts.ts";
import { battleAt } from "../storage/store.ts";
import { confirm } from "../ui/form-dialog.ts";
import { giveChoice } from "../ui/orders/give-order.ts";
import { onCharacterDragged } from "./character-dragging.ts";
import { type Drag, onDrag } from "./drags.ts";
import { fieldOf } from "./ground.ts";
import { serviceOf, updateTokens } from "./links.ts";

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

/** Where each of a run of drags began, the latest first. */
const originsOf = ({ from, earlier }: Drag): Footprint[] => [from, ...(earlier ? originsOf(earlier) : [])];

async function onUnitDragged(drag: Drag): Promise<void> {
  const { token, to, earlier } = drag;
  const service = serviceOf(token);
  const field = service && token.parent && fieldOf(token.parent, service.battle.display);
  if (!service || !field?.isLaid) return;
  const { battle, unit } = service;
  const zone = field.zoneOf(to);
  if (battle instanceof Draft)
    return zone !== undefined && game.user.isGM ? placeInDraft(battle, unit, zone) : undefined;

  const tileIn = ({ display, state }: Battle) => display.tiles.unit(state, unit);
  if (tileIn(battle).zone === zone || tileIn(battle).gone) return;
  try {
    // A nudge that follows a drag asks for nothing new.
    if (!earlier || field.zoneOf(earlier.to) !== zone) await move(battle, unit, zone);
  } finally {
    // Also where the order was only declared, or waits behind another: the token follows when it is carried out.
    const home = tileIn(battleAt(battle.id)).zone;
    const { x, y } = originsOf(drag).find((origin) => field.zoneOf(origin) === home) ?? drag.from;
    if (home !== zone) await updateTokens([{ token, changes: { x, y } }]);
  }
}

export const listenToTokenDrags = (): void =>
  onDrag((drag) => (characterLinkOf(drag.token) ? onCharacterDragged : onUnitDragged)(drag));
