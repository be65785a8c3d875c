// Makes tokens: for a template that is dropped on a scene, and for a battle's units.
import { tokenPath } from "../../displays/art.ts";
import { displayFor } from "../../displays/index.ts";
import { byId } from "../../engine/state.ts";
import { actorFromTroop, type Troop, unitToken } from "../../files/troops.ts";
import { friendlySideOf, planPlaces, undeployed } from "../../plans/scene/deploy.ts";
import { mismatchOn } from "../../plans/scene/enlist.ts";
import type { Point } from "../../plans/scene/ground.ts";
import { arrivalOf, sideOfUnit } from "../../plans/scene/link.ts";
import { tokenAppearances } from "../../present/scene/token-appearance.ts";
import type { Battle } from "../../referee/battle.ts";
import { actorAt } from "../hosts/lookup.ts";
import { actorValues } from "../hosts/recruits.ts";
import { currentTable } from "../hosts/table.ts";
import { allTokens, dispositionOf, footprintOf, linkOf } from "../hosts/tokens.ts";
import { viewedLevel } from "../platform/compat.ts";
import { writeQueue } from "../platform/connection.ts";
import { narrator, notify } from "../platform/words.ts";
import { baseActor } from "./base-actor.ts";
import { charactersToDeploy, placeCharacters } from "./character-tokens.ts";
import { fieldOf, groundOf } from "./ground.ts";
import { syncLabels } from "./labels.ts";
import { layOn } from "./lay.ts";
import { createTokens, friendlySideShown, joiningFlags, levelOf } from "./links.ts";

/** So that two quick clicks put their tokens in two squares, and no unit gets two. */
const inTurn = writeQueue();

/** Without a point, the token goes in a free square in the middle of the scene. */
export function placeTroop(scene: Scene, troop: Troop, at?: Point): Promise<void> {
  return inTurn(async () => {
    const display = displayFor(troop.ruleset);
    const { name, img, system, prototypeToken } = actorFromTroop(troop);
    const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    const onGrid = (length: number) => Math.floor(length / size) * size;
    const place = { x: onGrid(at?.x ?? sceneX + sceneWidth / 2), y: onGrid(at?.y ?? sceneY + sceneHeight / 2) };
    const isTaken = () => scene.tokens.contents.map(footprintOf).some(({ x, y }) => x === place.x && y === place.y);
    if (!at) while (isTaken()) place.x += size;

    const base = await baseActor(display);
    const identity = base
      ? { actorId: base.id, delta: { name, img, system } }
      : { flags: { battleline: { troop: { ruleset: troop.ruleset, id: troop.id } } } };
    await createTokens(scene, [
      { ...prototypeToken, ...identity, ...place, displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER },
    ]);
    const mismatch = mismatchOn(groundOf(scene), display, [name]);
    if (mismatch) notify("warn", narrator.say(mismatch));
  });
}

async function tokenData(battle: Battle, id: string): Promise<{ width: number; height: number; texture: object }> {
  const { display, state } = battle;
  const unit = byId(state.units, id);
  const { name } = unit;
  const side = sideOfUnit(battle, id);
  const own = actorAt(unit.actor);
  if (own && !own.isToken) {
    const token = await own.getTokenDocument({ name, actorLink: false });
    const data = token.toObject();
    return {
      ...data,
      ...footprintOf(token),
      texture: { ...data.texture, src: tokenPath(data.texture.src ?? "", side) },
    };
  }
  const { icon: img } = display.tiles.unit(state, id);
  const base = await baseActor(display);
  const characters = state.characters.map((one) => ({ ...one }));
  const system = actorValues(display, { ...unit }, characters);
  return { ...unitToken(name, tokenPath(img, side)), ...(base && { actorId: base.id, delta: { name, img, system } }) };
}

export const unitsToDeploy = (battle: Battle): string[] => undeployed(battle, allTokens().map(linkOf));

async function placeUnits(battle: Battle, scene: Scene, units: readonly string[], level: object): Promise<void> {
  const waiting = await Promise.all(units.map(async (unit) => ({ ...(await tokenData(battle, unit)), unit })));
  const table = currentTable();
  const [appearanceOf, friendly] = [
    tokenAppearances(battle, table),
    friendlySideShown(battle) ?? friendlySideOf(battle, table),
  ];
  const standing = scene.tokens.contents.map((token) => ({ ...footprintOf(token), name: token.name }));
  const placed = planPlaces(battle, fieldOf(scene, battle.display), waiting, standing);
  const tokens = placed.map(({ unit, ...data }) => {
    const _id = foundry.utils.randomID();
    const link = { battle: battle.id, unit, token: `${scene.uuid}.Token.${_id}`, arrival: arrivalOf(battle, unit) };
    // It is hidden and nameless from the first moment, and not only once it has been brought in step.
    const { hidden } = appearanceOf(unit);
    return {
      ...data,
      _id,
      hidden,
      displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
      disposition: dispositionOf(sideOfUnit(battle, unit) === friendly),
      flags: { battleline: { ...joiningFlags(link), veiled: hidden } },
    };
  });
  await createTokens(scene, tokens, level);
}

/** Gives a token to each unit on the field that has none, and gives their number. */
export function deploy(battle: Battle, scene: Scene): Promise<number> {
  return inTurn(async () => {
    await layOn(scene, battle.display);
    // First, so that the tokens keep off the labels at their full size.
    await syncLabels(scene, [battle]);
    const units = unitsToDeploy(battle);
    await placeUnits(battle, scene, units, viewedLevel(scene));
    return units.length;
  });
}

/** Gives a token to each character that should have one, and gives their number. */
export const deployCharacters = (battle: Battle): Promise<number> => inTurn(() => placeCharacters(battle));

/** Gives tokens to units that have arrived and to their characters, on the scene and the level of a token that is in the battle already. */
export function placeArrivals(battle: Battle, units: readonly string[], beside: TokenDocument): Promise<void> {
  return inTurn(async () => {
    // A Deploy that was under way may have made them.
    const lacking = unitsToDeploy(battle).filter((unit) => units.includes(unit));
    if (!beside.parent || lacking.length === 0) return;
    await placeUnits(battle, beside.parent, lacking, levelOf(beside));
    const isWithThem = ({ id }: { id: string }) =>
      lacking.includes(battle.display.tiles.character(battle.state, id).unit ?? "");
    await placeCharacters(battle, charactersToDeploy(battle).filter(isWithThem));
  });
}
