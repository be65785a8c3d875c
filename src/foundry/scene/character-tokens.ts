// Gives a battle's characters their tokens: the one that is on the scene already, or else a small new one.
import { tokenPath } from "../../displays/art.ts";
import { byId } from "../../engine/state.ts";
import { unitToken } from "../../files/troops.ts";
import { CHARACTER_SIZE, postingOf, undeployedCharacters } from "../../plans/scene/characters.ts";
import type { Footprint } from "../../plans/scene/ground.ts";
import { JUST_JOINED } from "../../plans/scene/sync.ts";
import { rolePicture, sideOfCharacter } from "../../present/scene/character-token.ts";
import type { Battle } from "../../referee/battle.ts";
import { actorAt } from "../hosts/lookup.ts";
import { allTokens, characterLinkOf, dispositionOf, linkOf, type TokenFlags, unitOfToken } from "../hosts/tokens.ts";
import { baseActor } from "./base-actor.ts";
import { fieldOf } from "./ground.ts";
import { createTokens, friendlySideShown, levelOf, updateTokens } from "./links.ts";
import { stateOfToken } from "./looks.ts";

/** What Foundry gives an actor that has no picture. */
const isBlank = (picture: string) => /(^|\/)mystery[\w-]*\.svg$/.test(picture);

/** A character who needs a token, and the one on whose scene and level they belong: their unit's, or else any unit's. */
interface Wanted {
  id: string;
  beside: TokenDocument;
}

export function charactersToDeploy(battle: Battle): Wanted[] {
  const ofUnits = allTokens().filter((token) => unitOfToken(token, battle) !== undefined);
  return undeployedCharacters(battle, allTokens().map(characterLinkOf)).flatMap((id) => {
    const { unit } = battle.display.tiles.character(battle.state, id);
    const beside = ofUnits.findLast((token) => unit === undefined || unitOfToken(token, battle) === unit);
    return beside ? [{ id, beside }] : [];
  });
}

const joining = (battle: Battle, character: string, token: string): TokenFlags => ({
  character: { battle: battle.id, character, token, actor: byId(battle.state.characters, character).actor },
  followed: JUST_JOINED,
  side: null,
});

/** A free token of this actor. An unlinked token's own actor has the id of the one that it was made from. */
function standingFor(battle: Battle, actor: Actor, { tokens }: Scene): TokenDocument | undefined {
  const free = tokens.contents.filter((token) => !linkOf(token) && characterLinkOf(token)?.battle !== battle.id);
  return (
    free.find((token) => token.actor?.uuid === actor.uuid) ??
    free.find((token) => !actor.isToken && token.actor?.id === actor.id)
  );
}

/** It is linked to the character's actor, so that their player can drag it and open their sheet from it. */
async function identityOf(battle: Battle, id: string, actor: Actor | undefined) {
  const { name, img } = byId(battle.state.characters, id);
  const token = actor?.token ?? (await actor?.getTokenDocument());
  const own = [token?._source.texture.src, img].find((picture) => picture && !isBlank(picture));
  const src = own ? tokenPath(own, sideOfCharacter(battle, id)) : rolePicture(battle, id);
  const plain = { ...unitToken(name, src, CHARACTER_SIZE), bar1: { attribute: null } };
  if (actor && !actor.isToken && !actor.pack) return { ...plain, actorId: actor.id, actorLink: true };
  // Only a token with an actor can be lent to a player, and Fate Core Official's HUD fails on one with none.
  const base = await baseActor(battle.display);
  return { ...plain, ...(base && { actorId: base.id, delta: { name, img: src } }) };
}

/** A new token is hidden, until the sync has found that it may be seen. */
async function placeOn(scene: Scene, battle: Battle, wanted: readonly Wanted[]): Promise<void> {
  const friendly = friendlySideShown(battle) ?? 0;
  const [field, standing] = [fieldOf(scene, battle.display), scene.tokens.contents.map(stateOfToken)];
  const made: Footprint[] = [];
  for (const { id, beside } of wanted) {
    const actor = actorAt(byId(battle.state.characters, id).actor);
    const token = actor && standingFor(battle, actor, scene);
    if (token) {
      await updateTokens([{ token, changes: { flags: { battleline: joining(battle, id, token.uuid) } } }]);
      continue;
    }
    const identity = await identityOf(battle, id, actor);
    const { followed, placeFor } = postingOf(battle, field, standing, id);
    const atUnit: Footprint = { ...identity, x: beside._source.x, y: beside._source.y };
    const _id = foundry.utils.randomID();
    const flags = { ...joining(battle, id, `${scene.uuid}.Token.${_id}`), followed, made: true, veiled: true };
    const data = {
      ...atUnit,
      ...placeFor(atUnit, [...standing, ...made]),
      ...levelOf(beside),
      _id,
      hidden: true,
      displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
      disposition: dispositionOf(sideOfCharacter(battle, id) === friendly),
      flags: { battleline: flags },
    };
    made.push(data);
  }
  if (made.length > 0) await createTokens(scene, made, {});
}

/** Gives the number of those who have a token now. */
export async function placeCharacters(battle: Battle, wanted = charactersToDeploy(battle)): Promise<number> {
  for (const scene of game.scenes.contents) {
    const here = wanted.filter(({ beside }) => beside.parent === scene);
    if (here.length > 0) await placeOn(scene, battle, here);
  }
  return wanted.length;
}
