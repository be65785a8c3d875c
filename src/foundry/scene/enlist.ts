// Tokens join a battle: all of a scene's as a draft, or one at a time.
import type { Display } from "../../displays/display.ts";
import { reinforceOrder } from "../../engine/gm-orders.ts";
import { checkPieces } from "../../engine/limits.ts";
import { bothOf } from "../../engine/muster.ts";
import { Fault } from "../../engine/phrase.ts";
import type { Plan } from "../../engine/ruleset.ts";
import { valueAt } from "../../engine/value-at.ts";
import type { Troop } from "../../files/troops.ts";
import { otherNewcomers, wholeArmies } from "../../plans/draft/arrivals.ts";
import type { Battlefield } from "../../plans/scene/battlefield.ts";
import {
  type Enlisted,
  friendlySideAmong,
  levyFrom,
  mismatchOn,
  planEnlisting,
  type Recruit,
} from "../../plans/scene/enlist.ts";
import { Battle, Draft } from "../../referee/battle.ts";
import { musterOf, musterOfActor, musterOfTroop } from "../hosts/recruits.ts";
import { allTokens, dispositionOf, footprintOf, isFriendly, linkOf } from "../hosts/tokens.ts";
import { valuesIn } from "../hosts/unit-model.ts";
import { sendRequest } from "../net/this-tab.ts";
import { writeQueue } from "../platform/connection.ts";
import { narrator, notify, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { createDraft, editDraft, keepUsedHouseRules, newPlan } from "../storage/drafts.ts";
import { troopAt } from "../storage/library.ts";
import { allStored, battleAt, draftAt, playableAt } from "../storage/store.ts";
import { askChoice } from "../ui/form-dialog.ts";
import { adoptOrphans } from "./base-actor.ts";
import { fieldOf, groundOf } from "./ground.ts";
import {
  displayOfToken,
  friendlySideShown,
  joiningFlags,
  orphanedValues,
  serviceOf,
  unlinkTokens,
  updateTokens,
} from "./links.ts";
import { syncSoon } from "./sync.ts";

/** So that a second press finds the draft that the first one made. */
const inTurn = writeQueue();

function recruitOf(token: TokenDocument, display: Display, troop: Troop | undefined): Recruit {
  const { uuid, actor } = token;
  const { strength } = display.aftermath;
  const values = orphanedValues(token) ?? {};
  const battle = serviceOf(token)?.battle;
  return {
    ...footprintOf(token),
    uuid,
    name: token.name,
    display,
    isFriendly: isFriendly(token),
    actor: actor ? { uuid: actor.uuid, unlinked: `${uuid}.Actor.${actor.id}` } : undefined,
    service: battle && { battle: battle.id, isDraft: battle instanceof Draft },
    isWipedOut: (actor ? valueAt(actor, `system.${strength}`) : values[strength]) === 0,
    muster(name) {
      if (actor) return musterOfActor(display, actor, { name });
      return troop ? musterOfTroop(troop, { name }) : musterOf(display, { ...valuesIn(display, values), name });
    },
  };
}

/** Those of the tokens that are units. */
async function recruitsAmong(tokens: readonly TokenDocument[]): Promise<Recruit[]> {
  await adoptOrphans(tokens);
  const recruits = [];
  for (const token of tokens) {
    const display = displayOfToken(token);
    const template = token.actor ? undefined : token.flags.battleline?.troop;
    if (display) recruits.push(recruitOf(token, display, template && (await troopAt(template))));
  }
  return recruits;
}

async function link(battle: string, enlisted: readonly Enlisted[]): Promise<void> {
  const isDisplaced = (token: TokenDocument) =>
    linkOf(token)?.battle === battle &&
    enlisted.some(({ uuid, unit }) => unit === linkOf(token)?.unit && uuid !== token.uuid);
  await unlinkTokens(allTokens().filter(isDisplaced));
  const updates = allTokens().flatMap((token) =>
    enlisted
      .filter(({ uuid }) => uuid === token.uuid)
      .map(({ uuid, unit, name, actor, mustUnlink, ...side }) => ({
        token,
        changes: {
          name,
          disposition: dispositionOf(side.isFriendly),
          ...(mustUnlink && { actorLink: false }),
          flags: { battleline: joiningFlags({ battle, unit, actor, token: uuid }) },
        },
      })),
  );
  await updateTokens(updates);
  syncSoon();
}

function enlistIn(plan: Plan, field: Battlefield, recruits: Recruit[], friendly: number): Enlisted[] {
  const { rules } = field.display;
  const { armies } = plan.setup;
  const taken = bothOf([...wholeArmies(rules, plan), otherNewcomers(rules, plan)]);
  const { newcomers, enlisted } = planEnlisting(field, recruits, friendly, taken);
  for (const [side, { units, characters }] of newcomers.entries()) {
    armies[side]?.units.push(...units);
    armies[side]?.characters.push(...characters);
  }
  return enlisted;
}

async function draftFrom(scene: Scene, display: Display, recruits: Recruit[]): Promise<string> {
  const field = fieldOf(scene, display);
  const plan = newPlan(display.rules);
  const enlisted = enlistIn(plan, field, recruits, friendlySideAmong(recruits, field));
  for (const army of plan.setup.armies) display.forms.appoint?.(army);
  keepUsedHouseRules(display, plan);
  checkPieces(bothOf(plan.setup.armies));
  const id = await createDraft(scene.name, display.rules, plan);
  await link(id, enlisted);
  return id;
}

async function join(battle: Draft | Battle, scene: Scene, recruits: Recruit[]): Promise<void> {
  const { id } = battle;
  const [field, friendly] = [fieldOf(scene, battle.display), friendlySideShown(battle) ?? 0];
  let enlisted: Enlisted[] = [];
  if (battle instanceof Draft) {
    await editDraft(id, (plan) => void (enlisted = enlistIn(plan, field, recruits, friendly)));
  } else {
    const plan = planEnlisting(field, recruits, friendly, battle.state);
    for (const [side, muster] of plan.newcomers.entries()) {
      const army = battle.state.armies[side]?.id ?? "";
      if (muster.units.length > 0)
        await sendRequest(battleAt(id), { kind: "give", order: reinforceOrder(army, muster) });
    }
    enlisted = plan.enlisted;
  }
  await link(id, enlisted);
  notify(
    "info",
    say("scene.added", { count: enlisted.length, names: enlisted.map(({ name }) => name), battle: battle.name }),
  );
}

/** Gives the id of the scene's draft, which is made if there is none. Every token that is free joins it. */
export function draftFromScene(scene: Scene): Promise<string> {
  return inTurn(async () => {
    const tokens = await recruitsAmong(scene.tokens.contents);
    const { display, draft, recruits, warnings } = levyFrom(groundOf(scene), tokens);
    if (draft && recruits.length > 0) await join(draftAt(draft), scene, recruits);
    const id = draft ?? (await draftFrom(scene, display, recruits));
    for (const warning of warnings) notify("warn", narrator.say(warning));
    return id;
  });
}

/** Adds a token to the battle on the table or to a draft, a new one if there is none. Gives its id, unless the GM backs out. */
export function addToBattle(token: TokenDocument): Promise<string | undefined> {
  return inTurn(async () => {
    const display = displayOfToken(token);
    const scene = token.parent;
    if (!display || !scene || serviceOf(token)) return undefined;
    const mismatch = mismatchOn(groundOf(scene), display, [token.name]);
    if (mismatch) throw new Fault(mismatch);
    const open = [activeBattle(), ...allStored().filter((found) => found instanceof Draft)].filter(
      (found): found is Draft | Battle => found?.display === display && !(found instanceof Battle && found.state.over),
    );
    if (open.length === 0) return draftFrom(scene, display, await recruitsAmong([token]));
    const choices = open.map(({ id, name }) => ({ value: id, label: name }));
    const title = say("scene.add");
    const id =
      open.length === 1 ? open[0]?.id : await askChoice({ title, scope: "scene", choices, submitLabel: title });
    if (id !== undefined) await join(playableAt(id), scene, await recruitsAmong([token]));
    return id;
  });
}
