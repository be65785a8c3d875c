// A deed's way to the log: players offer their characters, the GM accepts, and a die or the table decides.
import { idFrom, nameOf } from "../engine/muster.ts";
import { readOrder } from "../engine/order.ts";
import { characterRef, Fault, type Phrase, phrase } from "../engine/phrase.ts";
import type { Fields } from "../engine/ruleset.ts";
import { type DeedPlan, MOST_ITEMS } from "../engine/scenario/schema.ts";
import { checkNewDeed } from "../engine/scenario/validate.ts";
import { armyIdOf, lookUp } from "../engine/state.ts";
import type { Venture } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import { runQueue } from "./commit.ts";
import { controlOf, jobFor, noticeFor, refuse, type RequestContext } from "./context.ts";
import { isOfArmy, type OpenDeed, openDeeds, toPlayersOf, whyUnfit } from "./deeds.ts";
import { checkOpenInView } from "./order-checks.ts";
import type { ActionOf } from "./requests.ts";
import { type Ruling, withNotices } from "./ruling.ts";
import { gmsAt } from "./table.ts";

/** So that one player cannot bury the GM's tracker. */
const MOST_PROPOSALS = 3;

/** The stored ventures, with this one in the place of that deed's. */
function storing({ storedVentures }: Battle, deed: string, venture?: Venture) {
  const at = storedVentures.findIndex((other) => other.deed === deed);
  const ventures = storedVentures.toSpliced(at < 0 ? storedVentures.length : at, 1, ...(venture ? [venture] : []));
  return { ventures: JSON.stringify(ventures) };
}

const keeping = (battle: Battle, { plan, madeUp, proposed, characters, stage }: OpenDeed) =>
  storing(battle, plan.id, {
    deed: plan.id,
    ...(madeUp && { plan }),
    ...(proposed && { proposed }),
    characters,
    playing: stage === "playing",
  });

/** Another army's deed is refused in the same words as none at all, since it may be secret. */
function find(context: RequestContext, id: string): OpenDeed {
  const deed = openDeeds(context.battle).find(({ plan }) => plan.id === id);
  if (!deed || !isOfArmy(controlOf(context), context.sender, deed.plan.army)) refuse("deeds.refusal.notOpen");
  if (deed.stage === "settling") refuse("deeds.refusal.settling", { name: nameOf(deed.plan) });
  return deed;
}

function checkOwn(context: RequestContext, character: string): void {
  const ref = characterRef(character);
  if (!lookUp(context.battle.state, ref) || !controlOf(context).commands(context.sender, ref))
    refuse("authority.notYours");
}

function checkFit({ battle }: RequestContext, army: string, characters: readonly string[]): void {
  const reason = characters.map((id) => whyUnfit(battle, army, id)).find(Boolean);
  if (reason) throw new Fault(reason);
}

/** An id that no deed has, nor one that an undo could bring back. */
function newDeedId({ state, storedVentures }: Battle, name: string): string {
  if (state.over) refuse("refusal.over");
  const taken = new Set([
    ...(state.scenario?.deeds ?? []).map(({ id }) => id),
    ...storedVentures.map(({ deed }) => deed),
  ]);
  return taken.size < MOST_ITEMS ? idFrom(name, taken, "deed") : refuse("deeds.refusal.tooMany", { most: MOST_ITEMS });
}

const toGms = (context: RequestContext, text: Phrase) =>
  gmsAt(context.table).flatMap(({ id }) => noticeFor(context, id, text));

const about = (key: string, plan: DeedPlan, character: string) =>
  phrase(key, { name: nameOf(plan), character: characterRef(character) });

export function volunteer(context: RequestContext, { deed: id, character }: ActionOf<"volunteer">): Ruling {
  checkOwn(context, character);
  const deed = find(context, id);
  const { plan, characters } = deed;
  if (characters.includes(character)) return {};
  if (deed.stage === "playing") refuse("deeds.refusal.playing", { name: nameOf(plan) });
  checkFit(context, plan.army, [character]);
  return {
    changes: keeping(context.battle, { ...deed, characters: [...characters, character] }),
    notices: toGms(context, about("deeds.notice.volunteered", plan, character)),
  };
}

export function standDown(context: RequestContext, { deed: id, character }: ActionOf<"standDown">): Ruling {
  const { battle } = context;
  checkOwn(context, character);
  const deed = find(context, id);
  if (!deed.characters.includes(character)) return {};
  if (deed.stage === "playing") refuse("deeds.refusal.playing", { name: nameOf(deed.plan) });
  const characters = deed.characters.filter((other) => other !== character);
  const isDropped = deed.proposed && characters.length === 0;
  return { changes: isDropped ? storing(battle, id) : keeping(battle, { ...deed, characters }) };
}

export function proposeDeed(context: RequestContext, action: ActionOf<"proposeDeed">): Ruling {
  const { battle } = context;
  const { character, name, text, secret } = action;
  checkOwn(context, character);
  if (!battle.state.scenario) refuse("deeds.refusal.plain");
  const army = armyIdOf(battle.state, characterRef(character));
  checkFit(context, army, [character]);
  const own = openDeeds(battle).filter(({ proposed, characters }) => proposed && characters[0] === character);
  if (own.some(({ plan }) => plan.name === name)) refuse("deeds.refusal.proposedAlready", { name });
  if (own.length >= MOST_PROPOSALS) refuse("deeds.refusal.enoughProposed", { character: characterRef(character) });
  const plan = { id: newDeedId(battle, name), name, text, army, secret, success: [], failure: [] };
  return {
    changes: keeping(battle, { plan, madeUp: true, proposed: true, characters: [character], stage: "offered" }),
    notices: toGms(context, about("deeds.notice.proposed", plan, character)),
  };
}

/** The GM makes up a deed, or rewrites one that was made up or proposed. */
export function writeDeed(context: RequestContext, { plan: written, replaces }: ActionOf<"writeDeed">): Ruling {
  const { battle } = context;
  const old = replaces === undefined ? undefined : find(context, replaces);
  if (old && !old.madeUp) refuse("deeds.refusal.planned", { name: nameOf(old.plan) });
  const plan = { ...written, id: old?.plan.id ?? newDeedId(battle, nameOf(written)) };
  checkNewDeed(battle.rules, battle.rules.stage, battle.state, plan);
  const { characters = [], stage = "open" } = old ?? {};
  // What the GM has written stays, whoever stands down.
  return { changes: keeping(battle, { plan, madeUp: true, proposed: false, characters, stage }) };
}

/** A deed's order is judged by the battle as it stands, however long ago the deed began. */
function settlingJob(context: RequestContext, { plan, madeUp, characters }: OpenDeed, fields: Fields) {
  const { rules, state } = context.battle;
  const order = readOrder(rules, state, { order: "deed", deed: madeUp ? plan : plan.id, characters, ...fields });
  checkOpenInView(context, order);
  return jobFor(context, order, "given");
}

export async function acceptDeed(context: RequestContext, action: ActionOf<"acceptDeed">): Promise<Ruling> {
  const { battle } = context;
  const control = controlOf(context);
  const deed = find(context, action.deed);
  const chosen = [...new Set(action.characters)];
  checkFit(context, deed.plan.army, chosen);
  const tell = (characters: readonly string[], key: string) =>
    toPlayersOf(control, characters, phrase(key, { name: nameOf(deed.plan) }));
  const passedOver = tell(
    deed.characters.filter((id) => !chosen.includes(id)),
    "deeds.notice.passedOver",
  );
  if (!action.roll) {
    return {
      changes: keeping(battle, { ...deed, characters: chosen, stage: "playing" }),
      notices: [...tell(chosen, "deeds.notice.playing"), ...passedOver],
    };
  }

  // The die is the first character's, and a player rolls it whatever the table's settings for dice.
  const roller = chosen.find((id) => control.playersOf(characterRef(id)).length > 0);
  const characters = roller === undefined ? chosen : [roller, ...chosen.filter((id) => id !== roller)];
  const { modifier, difficulty = deed.plan.difficulty } = action.roll;
  const plan = deed.madeUp ? { ...deed.plan, difficulty } : deed.plan;
  const accepted: OpenDeed = { ...deed, plan, characters, stage: "offered" };
  const isAsked = roller !== undefined && battle.id === context.table.battleId;
  const job = { ...settlingJob(context, accepted, { modifier }), asked: isAsked ? [0] : [] };
  const ruling = await runQueue(context, [...battle.queue, job], { changes: keeping(battle, accepted) });
  return withNotices(ruling, [...tell(characters, "deeds.notice.rolling"), ...passedOver]);
}

/** A deed of the scenario is then open again, and so is one that the GM made up and somebody had taken on. */
export function declineDeed(context: RequestContext, { deed: id }: ActionOf<"declineDeed">): Ruling {
  const { battle } = context;
  const deed = find(context, id);
  const stays = deed.madeUp && !deed.proposed && deed.stage !== "open";
  const key = deed.stage === "playing" ? "deeds.notice.calledOff" : "deeds.notice.declined";
  return {
    changes: stays ? keeping(battle, { ...deed, characters: [], stage: "open" }) : storing(battle, id),
    notices: toPlayersOf(controlOf(context), deed.characters, phrase(key, { name: nameOf(deed.plan) })),
  };
}

export function settleDeed(context: RequestContext, { deed: id, outcome }: ActionOf<"settleDeed">): Promise<Ruling> {
  const deed = find(context, id);
  if (deed.stage !== "playing") refuse("deeds.refusal.notPlaying", { name: nameOf(deed.plan) });
  return runQueue(context, [...context.battle.queue, settlingJob(context, deed, { outcome })]);
}
