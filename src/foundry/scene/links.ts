// The tokens of a battle, and the battle of a token.
import type { Display } from "../../displays/display.ts";
import { displayOfActor, DISPLAYS } from "../../displays/index.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import { displayOfValues } from "../../plans/scene/enlist.ts";
import { isLive, type Link, sideOfUnit } from "../../plans/scene/link.ts";
import { JUST_JOINED } from "../../plans/scene/sync.ts";
import { Battle, Draft } from "../../referee/battle.ts";
import { allTokens, isFriendly, linkOf, type TokenFlags } from "../hosts/tokens.ts";
import { throughWalls, viewedLevel } from "../platform/compat.ts";
import { stored } from "../storage/store.ts";

/** Marks Battleline's own updates of tokens, so that its hooks do not take them for drags. */
const OWN_WRITE: object = { battleline: true };

/** The draft or the unfinished battle that a token's unit is in. */
export function serviceOf(token: TokenDocument): { battle: Draft | Battle; unit: string } | undefined {
  const link = linkOf(token);
  const battle = link && stored(link.battle);
  const isOpen = battle instanceof Draft || (battle instanceof Battle && !battle.state.over);
  return isOpen && isLive(link, battle) ? { battle, unit: link.unit } : undefined;
}

/** The side whose tokens are the friendly ones, if a battle's tokens say. 0 is the attacker's. */
export function friendlySideShown(battle: Draft | Battle): number | undefined {
  for (const token of allTokens()) {
    const [link, friendly] = [linkOf(token), isFriendly(token)];
    if (!isLive(link, battle) || friendly === undefined) continue;
    const side = sideOfUnit(battle, link.unit);
    return friendly ? side : 1 - side;
  }
  return undefined;
}

/** Flags merge, so every part of an earlier link is written over. */
export const joiningFlags = ({ actor = null, arrival = null, ...link }: Link): TokenFlags => ({
  link: { ...link, actor, arrival },
  followed: JUST_JOINED,
  side: null,
});

/** The numbers that a token of Battleline's still holds, once the actor that it shared with others is deleted. */
export function orphanedValues(token: TokenDocument): Fields | undefined {
  const values = valueAt(token._source, "delta.system");
  const isOurs = valueAt(token._source, "bar1.attribute") === "gauge";
  return !token.actor && isOurs && isRecord(values) && displayOfValues(values) ? values : undefined;
}

/** The rule set of a token that is a unit. */
export function displayOfToken(token: TokenDocument): Display | undefined {
  // A character with no actor borrows the one that units share.
  if (token.flags.battleline?.made) return undefined;
  if (token.actor) return displayOfActor(token.actor);
  const ruleset = token.flags.battleline?.troop?.ruleset;
  return DISPLAYS.find(({ rules }) => rules.id === ruleset) ?? displayOfValues(orphanedValues(token) ?? {});
}

/** Updates tokens with one request for each scene. */
export async function updateTokens(updates: readonly { token: TokenDocument; changes: object }[]): Promise<void> {
  for (const scene of new Set(updates.map(({ token }) => token.parent))) {
    const here = updates.filter(({ token }) => token.parent === scene);
    const data = here.flatMap(({ token: { id }, changes }) => (id === null ? [] : [{ ...changes, _id: id }]));
    await scene?.updateEmbeddedDocuments("Token", data, { ...OWN_WRITE, ...throughWalls(data.map(({ _id }) => _id)) });
  }
}

export const unlinkTokens = (tokens: readonly TokenDocument[]): Promise<void> =>
  updateTokens(tokens.map((token) => ({ token, changes: { flags: { battleline: { link: null } } } })));

export async function createTokens(scene: Scene, tokens: object[], level: object = viewedLevel(scene)): Promise<void> {
  const onLevel = tokens.map((token): object => ({ ...token, ...level }));
  const made = await scene.createEmbeddedDocuments("Token", onLevel, { keepId: true });
  if (made?.length !== tokens.length) throw new Fault(phrase("error.notSaved"));
}

/** For a new token that is to stand with this one. Only v14 has levels. */
export function levelOf({ _source }: TokenDocument): object {
  const level = valueAt(_source, "level");
  return level ? { level, elevation: _source.elevation } : {};
}
