// The tokens of a battle, and the battle of a token.
import type { Display } from "../../displays/display.ts";
import { displayOfActor, DISPLAYS } from "../../displays/index.ts";
import { bothOf } from "../../engine/muster.ts";
import { Battle, Draft } from "../../referee/battle.ts";
import { linkOf } from "../hosts/tokens.ts";
import { throughWalls } from "../platform/compat.ts";
import { stored } from "../storage/store.ts";

/** Marks Battleline's own updates of tokens, so that its hooks do not take them for drags. */
export const OWN_WRITE: object = { battleline: true };

/** A battle's tokens on every scene, each with its unit's id. */
export function tokensOf(battle: string): { token: TokenDocument; unit: string }[] {
  return game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .flatMap((token) => {
      const link = linkOf(token);
      return link?.battle === battle ? [{ token, unit: link.unit }] : [];
    });
}

/** The draft or the unfinished battle that a token's unit is in. */
export function serviceOf(token: TokenDocument): { battle: Draft | Battle; unit: string } | undefined {
  const link = linkOf(token);
  const battle = link && stored(link.battle);
  if (!link || !(battle instanceof Draft || (battle instanceof Battle && !battle.state.over))) return undefined;
  const units = battle instanceof Draft ? bothOf(battle.plan.setup.armies).units : battle.state.units;
  return units.some(({ id }) => id === link.unit) ? { battle, unit: link.unit } : undefined;
}

/** The rule set of a token that is a unit. */
export function displayOfToken({ actor, flags }: TokenDocument): Display | undefined {
  return actor ? displayOfActor(actor) : DISPLAYS.find(({ rules }) => rules.id === flags.battleline?.troop?.ruleset);
}

/** Updates tokens with one request for each scene. */
export async function updateTokens(updates: readonly { token: TokenDocument; changes: object }[]): Promise<void> {
  for (const scene of new Set(updates.map(({ token }) => token.parent))) {
    const here = updates.filter(({ token }) => token.parent === scene);
    const data = here.flatMap(({ token: { id }, changes }) => (id === null ? [] : [{ ...changes, _id: id }]));
    await scene?.updateEmbeddedDocuments("Token", data, { ...OWN_WRITE, ...throughWalls(data.map(({ _id }) => _id)) });
  }
}
