// Dragging a character's token onto a unit gives the order for that. Dragged away from their unit, it goes back.
import { characterRef, unitRef } from "../../engine/phrase.ts";
import { meaningOfDrop } from "../../plans/scene/character-drop.ts";
import { centreOf, covers, type Point } from "../../plans/scene/ground.ts";
import { perspectiveOf, perspectiveOn } from "../hosts/table.ts";
import { characterOfToken, footprintOf, unitOfToken } from "../hosts/tokens.ts";
import { faultSaying, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { askChoice } from "../ui/form-dialog.ts";
import { giveChoice } from "../ui/orders/give-order.ts";
import type { Drag } from "./drags.ts";
import { fieldOf } from "./ground.ts";
import { updateTokens } from "./links.ts";

const isSamePlace = (one: Point, other: Point) => one.x === other.x && one.y === other.y;

/** Where the token stood before it was dragged, once or several times over. */
const homeOf = ({ from, earlier }: Drag): Point => (earlier && isSamePlace(from, earlier.to) ? homeOf(earlier) : from);

export async function onCharacterDragged(drag: Drag): Promise<void> {
  const { token, to } = drag;
  const [battle, scene] = [activeBattle(), token.parent];
  const character = battle && characterOfToken(token, battle);
  if (!battle || battle.state.over || !scene || character === undefined) return;
  const field = fieldOf(scene, battle.display);
  const centre = centreOf(to, field.ground);
  const [onto] = scene.tokens.contents
    .filter((other) => (game.user.isGM || !other.hidden) && covers(footprintOf(other), centre, field.ground))
    .flatMap((other) => unitOfToken(other, battle) ?? []);
  const seen = perspectiveOf(battle);
  const meaning = field.isLaid && meaningOfDrop(seen, character, { zone: field.zoneOf(to), onto });
  if (!meaning) return;

  // First, since the sync takes it from there once an order is carried out.
  const { x, y } = homeOf(drag);
  // What came of an earlier drag may have moved it since.
  if (isSamePlace(footprintOf(token), to)) await updateTokens([{ token, changes: { x, y } }]);
  const { orders, isPlain, whyNot } = meaning;
  const [first] = orders;
  if (!first) throw faultSaying(seen.say(whyNot));
  const name = seen.name(characterRef(character));
  const chosen = isPlain
    ? first.choice.id
    : await askChoice({
        title: name,
        intro: first.choice.aim && say("scene.hud.against", { target: seen.name(unitRef(first.choice.aim.id)) }),
        scope: "scene.drop",
        choices: orders.map(({ label, choice }) => ({ value: choice.id, label: seen.say(label) })),
        submitLabel: say("scene.drop.submit"),
      });
  const choice = orders.find((order) => order.choice.id === chosen)?.choice;
  if (choice) await giveChoice(perspectiveOn(battle.id), choice);
}
