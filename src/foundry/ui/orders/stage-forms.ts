// The forms in which the GM makes up orders, effects and deeds in the middle of a battle.
import { randomSeed } from "../../platform/seed.ts";
import type { Order } from "../../../engine/ruleset.ts";
import { traitsIn } from "../../../plans/house-rules/book.ts";
import type { Casting } from "../../../plans/scenario/cast.ts";
import type { Overrule } from "../../../present/orders/overrules.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { say } from "../../platform/words.ts";
import { worldBook } from "../../storage/house-rules.ts";
import { battleAt } from "../../storage/store.ts";
import { askDeed, askOrders } from "../scenario/story-dialog.ts";
import { askTrait } from "../traits/ask-trait.ts";
import { deedNow } from "./deed-forms.ts";
import { adjustField, isPast } from "./gm-forms.ts";

const now = ({ battle }: Perspective) => battleAt(battle.id);

/** The battle as it is by now, and the world's house rules that it could still be granted. */
function castingOf(seen: Perspective): Casting {
  const { display, battle, state, narrator } = perspectiveOn(seen.battle.id);
  const { own, houseRules } = worldBook(display);
  const isNew = ({ id }: { id: string }) => battle.rules.stage.traits.nameOf(state, id) === undefined;
  const newTraits = traitsIn(own, houseRules.granted).filter(isNew);
  return { display, narrator, source: state, newTraits: newTraits.map((trait) => ({ ...trait })) };
}

const formOn = (seen: Perspective) => ({ casting: () => castingOf(seen), isGone: () => isPast(seen) });

const completeOrder = (seen: Perspective, order: Order): Promise<void> =>
  askOrders({
    ...formOn(seen),
    title: say("story.stageTitle"),
    submitLabel: say("story.carryOut"),
    subject: `${seen.battle.id}.${order.order}`,
    item: [order],
    submit: (orders) => sendRequest(now(seen), { kind: "stage", orders }),
  });

async function grantNewTrait(seen: Perspective, order: Order): Promise<void> {
  const { display, state } = seen;
  const { granted } = worldBook(display).houseRules;
  const trait = await askTrait(display, granted, { taken: traitsIn(state.options, granted) });
  if (trait && !isPast(seen)) await completeOrder(seen, { ...order, trait });
}

function bringCharacter(seen: Perspective, order: Order): Promise<void> {
  const character = { id: `new-${randomSeed()}`, name: say("plot.newName.characters"), unfolded: true };
  return completeOrder(seen, { ...order, characters: [character] });
}

const makeUpDeed = (seen: Perspective, { army }: Order): Promise<void> =>
  askDeed({
    ...formOn(seen),
    title: say("deeds.writeForm.title"),
    submitLabel: say("deeds.writeForm.submit"),
    subject: `${seen.battle.id}.deed`,
    item: { id: "", army: String(army), secret: false, success: [], failure: [] },
    submit: (plan) => sendRequest(now(seen), { kind: "writeDeed", plan }),
  });

export const editDeed = (seen: Perspective, id: string): Promise<void> =>
  askDeed({
    ...formOn(seen),
    title: say("deeds.writeForm.title"),
    submitLabel: say("form.save"),
    subject: `${seen.battle.id}.deed.${id}`,
    item: deedNow(seen, id)?.plan,
    isGone: () => !deedNow(seen, id),
    submit: (plan) => sendRequest(now(seen), { kind: "writeDeed", plan, replaces: id }),
  });

export const FORMS = {
  orders: completeOrder,
  trait: grantNewTrait,
  deed: makeUpDeed,
  character: bringCharacter,
  field: (seen: Perspective, { field }: Order) => adjustField(seen, String(field)),
} satisfies Record<NonNullable<Overrule["form"]>, unknown>;
