// A bar and icons need an actor. Tokens of units that have none share one for each rule set, each with its own numbers.
import { iconPath } from "../../displays/art.ts";
import type { Display } from "../../displays/display.ts";
import { displayOfActor, DISPLAYS } from "../../displays/index.ts";
import { phrase } from "../../engine/phrase.ts";
import { isRecord } from "../../engine/schema.ts";
import { hostAllowsUnitActors } from "../hosts/actor-refusal.ts";
import { createUnitActors } from "../hosts/actor-support.ts";
import { writeQueue } from "../platform/connection.ts";
import { say, showFailure } from "../platform/words.ts";
import { displayOfToken, orphanedValues, updateTokens } from "./links.ts";

/** So that two quick clicks make one actor. */
const inTurn = writeQueue();

/** Gives none where the game system will have none. If that comes as news, the GM is told. */
export function baseActor(display: Display): Promise<Actor | undefined> {
  return inTurn(async () => {
    if (!hostAllowsUnitActors()) return undefined;
    const found = game.actors.find(
      (actor) => displayOfActor(actor) === display && isRecord(actor.flags.battleline?.base),
    );
    if (found) return found;
    const base = {
      name: say("scene.baseActor", { ruleset: phrase(`${display.rules.id}.name`) }),
      img: iconPath("knight-banner"),
      prototypeToken: {},
      flags: { battleline: { base: { ruleset: display.rules.id } } },
    };
    const made = await createUnitActors(display, [base]).catch(showFailure);
    return made?.[0];
  });
}

/** Gives a new shared actor to tokens whose own was deleted. Fate Core Official's HUD fails on a token with none. */
export async function adoptOrphans(tokens: readonly TokenDocument[]): Promise<void> {
  for (const display of DISPLAYS) {
    const orphans = tokens.filter((token) => orphanedValues(token) && displayOfToken(token) === display);
    const base = orphans.length > 0 ? await baseActor(display) : undefined;
    if (base) await updateTokens(orphans.map((token) => ({ token, changes: { actorId: base.id, actorLink: false } })));
  }
}
