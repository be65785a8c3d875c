// How a deed that is not yet settled stands at the table, and who may know of it.
import { nameOf } from "../engine/muster.ts";
import { characterRef, type Phrase, phrase } from "../engine/phrase.ts";
import type { Job } from "../engine/queue.ts";
import { creditRefusal } from "../engine/scenario/deeds.ts";
import type { DeedPlan } from "../engine/scenario/schema.ts";
import { isRecord } from "../engine/schema.ts";
import { type BattleState, lookUp } from "../engine/state.ts";
import type { Battle } from "./battle.ts";
import type { Control } from "./control.ts";
import type { Notice } from "./ruling.ts";
import type { TableUser } from "./table.ts";

export interface OpenDeed {
  plan: DeedPlan;
  /** Whether it was made up at the table, so that the rules do not know it yet. */
  madeUp: boolean;
  /** Whether it is a player's own idea. */
  proposed: boolean;
  /** Those who have taken it on and can still have the credit. */
  characters: string[];
  /** `settling`: its order is in the queue, where it may wait for a die. */
  stage: "open" | "offered" | "playing" | "settling";
}

/** The id of the deed that a queued order settles, if it settles one. */
export function deedIdOf({ order: { order, deed } }: Job): unknown {
  if (order !== "deed") return undefined;
  return isRecord(deed) ? deed.id : deed;
}

/** Why a character cannot take on a deed of this army. An undo may have taken them out of the battle. */
export const whyUnfit = ({ rules, state }: Battle, army: string, character: string): Phrase | undefined =>
  lookUp(state, characterRef(character))
    ? creditRefusal(rules.stage, state, army, character)
    : phrase("authority.undone");

export function openDeeds(battle: Battle): OpenDeed[] {
  const { state, ventures, queue } = battle;
  const planned = state.over ? [] : (state.scenario?.deeds ?? []).filter(({ outcome }) => !outcome);
  const madeUp = ventures.flatMap(({ plan }) => plan ?? []);
  return [...planned, ...madeUp].map((plan) => {
    const venture = ventures.find(({ deed }) => deed === plan.id);
    const characters = (venture?.characters ?? []).filter((id) => !whyUnfit(battle, plan.army, id));
    const waiting = characters.length > 0 ? "offered" : "open";
    const underWay = venture?.playing ? "playing" : waiting;
    return {
      plan,
      madeUp: venture?.plan !== undefined,
      proposed: venture?.proposed === true,
      characters,
      stage: queue.some((job) => deedIdOf(job) === plan.id) ? "settling" : underWay,
    };
  });
}

export const isOfArmy = (control: Control, user: TableUser, army: string): boolean =>
  user.isGM || control.armiesOf(user).includes(army);

/** A notice for each connected player of these characters. */
export const toPlayersOf = (control: Control, characters: readonly string[], text: Phrase): Notice[] =>
  [...new Set(characters.flatMap((id) => control.playersOf(characterRef(id))))].map(({ id }) => ({ user: id, text }));

/** Tells those who had taken on a deed that has been settled without them. `after` is where the battle now stands. */
export function forestalledNotices(battle: Battle, control: Control, after: BattleState): Notice[] {
  if (battle.ventures.length === 0) return [];
  return openDeeds(battle).flatMap(({ plan, characters }) => {
    const settled = after.scenario?.deeds.find(({ id, outcome }) => id === plan.id && outcome);
    const passedOver = settled ? characters.filter((id) => !settled.characters.includes(id)) : [];
    return toPlayersOf(control, passedOver, phrase("deeds.notice.forestalled", { name: nameOf(plan) }));
  });
}
