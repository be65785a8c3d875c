// Reads tokens and their actors for the sync's plan, and makes the plan's writes.
import { displayOfActor } from "../../displays/index.ts";
import { valueAt } from "../../engine/value-at.ts";
import type { ActorLook, ActorWrite, TokenLook, TokenState, TokenWrite } from "../../plans/scene/sync.ts";
import { isLentTo } from "../hosts/lookup.ts";
import { players } from "../hosts/table.ts";
import { allTokens, characterLinkOf, dispositionOf, footprintOf, isFriendly, linkOf } from "../hosts/tokens.ts";
import { removalOf } from "../platform/compat.ts";
import { updateTokens } from "./links.ts";
import { showStatuses, statusesOn } from "./statuses.ts";

const NO_TINT = "#ffffff";

/** Earlier versions ended a loan with the level NONE, which shuts a player out of what the actor lets everyone see. */
const wasShutOut = (actor: Actor, { id }: User) => actor.flags.battleline?.lent?.[id ?? ""] === false;

function lookOfActor(actor: Actor): ActorLook {
  const idsOf = (test: (player: User) => boolean) =>
    players()
      .filter(test)
      .flatMap(({ id }) => id ?? []);
  return {
    uuid: actor.uuid,
    isToken: actor.isToken,
    gauge: { value: valueAt(actor, "system.gauge.value"), max: valueAt(actor, "system.gauge.max") },
    statuses: statusesOn(actor),
    owners: idsOf((player) => actor.testUserPermission(player, "OWNER")),
    borrowers: idsOf((player) => isLentTo(actor, player) || wasShutOut(actor, player)),
  };
}

export function stateOfToken(token: TokenDocument): TokenState {
  const { ALWAYS, HOVER, NONE, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const shows = (mode: number | null, off: number, on: number = ALWAYS) =>
    mode === on || mode === off ? mode === on : undefined;
  const link = linkOf(token);
  const character = characterLinkOf(token);
  const actor = (link ?? character) && token.actor;
  const { guise, own, made } = token.flags.battleline ?? {};
  const tint = valueAt(token._source, "texture.tint");
  return {
    ...footprintOf(token),
    uuid: token.uuid,
    name: token.name,
    hidden: token.hidden,
    veiled: token.flags.battleline?.veiled === true,
    showsBar: shows(token.displayBars, NONE),
    showsName: shows(token.displayName, OWNER_HOVER),
    followed: token.flags.battleline?.followed,
    link,
    side: token.flags.battleline?.side ?? undefined,
    isFriendly: isFriendly(token),
    img: token._source.texture.src ?? "",
    tint: typeof tint === "string" ? tint : NO_TINT,
    character,
    guise,
    own,
    isMade: made === true,
    namesOnHover: shows(token.displayName, OWNER_HOVER, HOVER),
    actor: actor && displayOfActor(actor) ? lookOfActor(actor) : undefined,
  };
}

function tokenChanges(look: Partial<TokenLook>): object {
  const { x, y, name, hidden, showsBar, showsName, namesOnHover, isFriendly: friendly, img, tint, ...flags } = look;
  const { ALWAYS, HOVER, NONE, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const given = (values: object) =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  return {
    ...given({ x, y, name, hidden }),
    ...(namesOnHover !== undefined && { displayName: namesOnHover ? HOVER : OWNER_HOVER }),
    ...(friendly !== undefined && { disposition: dispositionOf(friendly) }),
    ...((img ?? tint) !== undefined && { texture: given({ src: img, tint }) }),
    ...(showsBar !== undefined && { displayBars: showsBar ? ALWAYS : NONE, bar1: { attribute: "gauge" } }),
    ...(showsName !== undefined && { displayName: showsName ? ALWAYS : OWNER_HOVER }),
    ...(Object.keys(flags).length > 0 && { flags: { battleline: flags } }),
  };
}

export async function writeActor(actor: Actor, write: ActorWrite): Promise<void> {
  const { gauge, statuses, lendTo = [], recallFrom = [] } = write;
  const each = (ids: string[], value: unknown) => Object.fromEntries(ids.map((id) => [id, value]));
  const changes: object = {
    ...(gauge && { system: { gauge } }),
    ...(lendTo.length + recallFrom.length > 0 && {
      // With no level of their own, a player has what the token's base actor gives them.
      ownership: { ...each(lendTo, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER), ...removalOf(recallFrom) },
      flags: { battleline: { lent: { ...each(lendTo, true), ...each(recallFrom, null) } } },
    }),
  };
  if (Object.keys(changes).length > 0) await actor.update(changes);
  if (statuses) await showStatuses(actor, statuses);
}

export async function carryOut(writes: readonly TokenWrite[]): Promise<void> {
  const tokens = new Map(allTokens().map((token) => [token.uuid, token]));
  const found = writes.flatMap((write) =>
    [tokens.get(write.uuid)].flatMap((token) => (token ? [{ token, write }] : [])),
  );
  await updateTokens(
    found
      .filter(({ write }) => Object.keys(write.token).length > 0)
      .map(({ token, write }) => ({ token, changes: tokenChanges(write.token) })),
  );
  await Promise.all(found.flatMap(({ token: { actor }, write }) => (actor ? [writeActor(actor, write.actor)] : [])));
}
