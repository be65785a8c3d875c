// Makes tokens: for a template that is dropped on a scene, and for a battle's units.
import { iconPath, tokenPath } from "../../displays/art.ts";
import type { Display } from "../../displays/display.ts";
import { actorTypeOf, displayFor, displayOfActor } from "../../displays/index.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { isRecord } from "../../engine/schema.ts";
import { actorFromTroop, type Troop, unitToken } from "../../files/troops.ts";
import { tokenAppearances } from "../../present/token-appearance.ts";
import type { Battle } from "../../referee/battle.ts";
import { Control } from "../../referee/control.ts";
import { playersAt } from "../../referee/table.ts";
import { actorAt } from "../hosts/lookup.ts";
import { actorValues } from "../hosts/recruits.ts";
import { currentTable } from "../hosts/table.ts";
import { type Footprint, footprintOf, type Point } from "../hosts/tokens.ts";
import { hostAllowsUnitActors } from "../hosts/actor-support.ts";
import { serial } from "../platform/serial.ts";
import { say } from "../platform/words.ts";
import { Battlefield } from "./battlefield.ts";
import { layOn, newScene } from "./lay.ts";
import { tokensOf } from "./links.ts";
import { sideOfUnit, syncSoon } from "./sync.ts";

/** So that two quick clicks make one base actor, and one token for each unit. */
const inTurn = serial();

/** A bar and icons need an actor. Tokens of units that have none share this one, each with its own numbers. */
async function baseActor(display: Display): Promise<Actor | undefined> {
  if (!hostAllowsUnitActors()) return undefined;
  const found = game.actors.find(
    (actor) => displayOfActor(actor) === display && isRecord(actor.flags.battleline?.base),
  );
  const name = say("scene.baseActor", { ruleset: phrase(`${display.rules.id}.name`) });
  const flags = { battleline: { base: { ruleset: display.rules.id } } };
  return found ?? Actor.create({ name, type: actorTypeOf(display), img: iconPath("knight-banner"), flags });
}

async function create(scene: Scene, tokens: object[]): Promise<void> {
  const made = await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  if (made?.length !== tokens.length) throw new Fault(phrase("error.notSaved"));
}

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
    await create(scene, [
      { ...prototypeToken, ...identity, ...place, displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER },
    ]);
  });
}

/** The army in which players hold something is the friendly one. Where both or neither are, the attacker is. */
function friendlySide(battle: Battle): number {
  const control = new Control(battle, currentTable());
  const [attackers, defenders] = battle.state.armies.map(({ id }) =>
    playersAt(currentTable()).some((player) => control.armiesOf(player).includes(id)),
  );
  return defenders && !attackers ? 1 : 0;
}

async function tokenData(
  { display, state }: Battle,
  id: string,
  side: number,
): Promise<Pick<Footprint, "width" | "height"> & { texture: object }> {
  const unit = state.units.find((one) => one.id === id);
  const own = actorAt(unit?.actor);
  if (own && !own.isToken) {
    const token = await own.getTokenDocument({ name: unit?.name, actorLink: false });
    const data = token.toObject();
    return {
      ...data,
      ...footprintOf(token),
      texture: { ...data.texture, src: tokenPath(data.texture.src ?? "", side) },
    };
  }
  const name = unit?.name ?? id;
  const { icon: img } = display.tiles.unit(state, id);
  const base = await baseActor(display);
  const system =
    unit &&
    actorValues(
      display,
      { ...unit },
      state.characters.map((one) => ({ ...one })),
    );
  return { ...unitToken(name, tokenPath(img, side)), ...(base && { actorId: base.id, delta: { name, img, system } }) };
}

/** Gives each unit on the field that has no token one, on the current scene or a new one. Gives their number. */
export function deploy(battle: Battle): Promise<number> {
  return inTurn(async () => {
    const { display, state } = battle;
    const placed = new Set(tokensOf(battle.id).map(({ unit }) => unit));
    const waiting = state.units.filter(({ id }) => !placed.has(id) && !display.tiles.unit(state, id).gone);
    if (waiting.length === 0) return 0;

    const scene = game.scenes.current ?? (await newScene(display));
    await layOn(scene, display);
    const field = new Battlefield(scene, display);
    const taken = scene.tokens.contents.map(footprintOf);
    const appearanceOf = tokenAppearances(battle, currentTable());
    const friendly = friendlySide(battle);
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

    const tokens = [];
    const deployed = new Map<string, Footprint>();
    for (const { id: unit } of waiting) {
      const side = sideOfUnit(battle, unit);
      const data = await tokenData(battle, unit, side);
      const corner = { width: data.width, height: data.height, x: scene.dimensions.sceneX, y: scene.dimensions.sceneY };
      const { zone, engagedWith } = display.tiles.unit(state, unit);
      const foe = engagedWith.map((id) => deployed.get(id)).find((other) => other && field.zoneOf(other) === zone);
      const place = { ...corner, ...field.placeIn(zone, corner, side, taken, foe) };
      taken.push(place);
      deployed.set(unit, place);
      const _id = foundry.utils.randomID();
      const link = { battle: battle.id, unit, token: `${scene.uuid}.Token.${_id}` };
      // It is hidden and nameless from the first moment, and not only once it has been brought in step.
      const { hidden } = appearanceOf(unit);
      const secrecy = {
        hidden,
        displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
        flags: { battleline: { link, veiled: hidden } },
      };
      tokens.push({ ...data, ...place, ...secrecy, _id, disposition: side === friendly ? FRIENDLY : HOSTILE });
    }
    await create(scene, tokens);
    if (canvas?.ready && canvas.scene !== scene) await scene.view();
    syncSoon();
    return tokens.length;
  });
}
