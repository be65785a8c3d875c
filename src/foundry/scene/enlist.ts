// Tokens join a battle: all of a scene's as a new draft, or one at a time.
import type { Display } from "../../displays/display.ts";
import { DISPLAYS } from "../../displays/index.ts";
import { reinforceOrder } from "../../engine/gm-orders.ts";
import { checkPieces } from "../../engine/limits.ts";
import { addMuster, bothOf } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Muster } from "../../engine/ruleset.ts";
import { Battle, Draft } from "../../referee/battle.ts";
import { musterOfActor, musterOfTroop } from "../hosts/recruits.ts";
import { footprintOf } from "../hosts/tokens.ts";
import { sendRequest } from "../net/this-tab.ts";
import { notify, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { createDraft, editDraft, keepUsedHouseRules, newPlan } from "../storage/drafts.ts";
import { troopAt } from "../storage/library.ts";
import { allStored, battleAt } from "../storage/store.ts";
import { askChoice } from "../ui/form-dialog.ts";
import { Battlefield } from "./battlefield.ts";
import { displayOfToken, serviceOf, tokensOf, updateTokens } from "./links.ts";
import { sideOfUnit, syncSoon } from "./sync.ts";

const isSided = ({ disposition }: TokenDocument) =>
  disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
const isFriendly = ({ disposition }: TokenDocument) => disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** Puts tokens in armies: by disposition, and those that have none by the half of the field that they stand in. */
class Recruiting {
  readonly #updates: { token: TokenDocument; unit: string; changes: object }[] = [];

  /** `friendly` is the side of the friendly tokens, 0 for the attacker. */
  constructor(
    private readonly display: Display,
    private readonly field: Battlefield,
    private readonly friendly: number,
  ) {}

  sideOf(token: TokenDocument): number {
    if (isSided(token)) return isFriendly(token) ? this.friendly : 1 - this.friendly;
    return this.field.leaning(footprintOf(token)) >= 0 ? 0 : 1;
  }

  /** `all` is every unit and character that the battle has so far. */
  add(
    token: TokenDocument,
    muster: Muster,
    army: Muster,
    all: { units: readonly { id: string; actor?: string | null }[]; characters: readonly { id: string }[] },
  ): void {
    const { display, field } = this;
    const side = this.sideOf(token);
    const zone = field.zoneOf(footprintOf(token));
    // A second linked token of one actor would share the first one's bar and losses, so it is given its own.
    const shared = token.actorLink && all.units.some(({ actor }) => actor === token.actor?.uuid);
    const actor = shared ? `${token.uuid}.Actor.${token.actor?.id}` : token.actor?.uuid;
    const place = zone === undefined ? {} : { [display.field.placeField]: display.field.placeIn(zone, side) };
    const units = muster.units.map((unit) => ({ ...unit, ...place, actor }));
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const changes = { disposition: side === this.friendly ? FRIENDLY : HOSTILE, ...(shared && { actorLink: false }) };
    for (const { id } of addMuster(display.rules, army, { ...muster, units }, all))
      this.#updates.push({ token, unit: id, changes });
  }

  async link(battle: string): Promise<void> {
    // An undone reinforcement leaves a token behind whose unit's id is free again.
    const stale = tokensOf(battle).filter((old) =>
      this.#updates.some(({ token, unit }) => unit === old.unit && token !== old.token),
    );
    await updateTokens([
      ...stale.map(({ token }) => ({ token, changes: { flags: { battleline: { link: null } } } })),
      ...this.#updates.map(({ token, unit, changes }) => ({
        token,
        changes: { ...changes, flags: { battleline: { link: { battle, unit, token: token.uuid } } } },
      })),
    ]);
    syncSoon();
  }
}

/** Tokens of one name are told apart by a number. */
async function musterOfToken(display: Display, token: TokenDocument, scene: Scene): Promise<Muster> {
  const namesakes = scene.tokens.contents.filter(
    (other) => other.name === token.name && displayOfToken(other) === display,
  );
  const name = namesakes.length > 1 ? `${token.name} ${namesakes.indexOf(token) + 1}` : token.name;
  return token.actor
    ? musterOfActor(display, token.actor, { name })
    : musterOfTroop(await troopAt(token.flags.battleline?.troop), { name });
}

/** The friendly tokens attack, unless they stand nearer the defender's end than the hostile ones do. */
function friendlySideAmong(tokens: readonly TokenDocument[], field: Battlefield): number {
  const sided = field.isLaid ? tokens.filter(isSided) : [];
  const pull = sided.reduce(
    (total, token) => total + field.leaning(footprintOf(token)) * (isFriendly(token) ? 1 : -1),
    0,
  );
  return pull < 0 ? 1 : 0;
}

async function draftFrom(scene: Scene, display: Display, tokens: readonly TokenDocument[]): Promise<string> {
  const field = new Battlefield(scene, display);
  const recruiting = new Recruiting(display, field, friendlySideAmong(tokens, field));
  const plan = newPlan(display.rules);
  const { armies } = plan.setup;
  for (const token of tokens) {
    const army = armies[recruiting.sideOf(token)];
    if (army) recruiting.add(token, await musterOfToken(display, token, scene), army, bothOf(armies));
  }
  for (const army of armies) display.forms.appoint?.(army);
  keepUsedHouseRules(display, plan);
  checkPieces(bothOf(armies));
  const id = await createDraft(scene.name, display.rules, plan);
  await recruiting.link(id);
  return id;
}

/** Drafts a battle from every unit token of a scene that is not fighting already, and gives the draft's id. */
export function draftFromScene(scene: Scene): Promise<string> {
  const units = scene.tokens.contents.filter((token) => displayOfToken(token));
  const free = units.filter((token) => !(serviceOf(token)?.battle instanceof Battle));
  const weightOf = (display: Display) =>
    free.filter((token) => displayOfToken(token) === display).length *
    (new Battlefield(scene, display).isLaid ? free.length + 1 : 1);
  const [display = DISPLAYS[0]] = DISPLAYS.toSorted((one, other) => weightOf(other) - weightOf(one));
  const tokens = free.filter((token) => displayOfToken(token) === display);
  if (tokens.length === 0) throw new Fault(phrase(units.length > 0 ? "scene.allServing" : "scene.noUnits"));
  if (tokens.length < units.length) notify("warn", say("scene.leftOut", { count: units.length - tokens.length }));
  return draftFrom(scene, display, tokens);
}

function friendlySideIn(battle: Draft | Battle): number {
  for (const { token, unit } of tokensOf(battle.id).filter((one) => isSided(one.token) && serviceOf(one.token))) {
    const side =
      battle instanceof Battle
        ? sideOfUnit(battle, unit)
        : battle.plan.setup.armies.findIndex(({ units }) => units.some(({ id }) => id === unit));
    return isFriendly(token) ? side : 1 - side;
  }
  return 0;
}

async function join(battle: Draft | Battle, token: TokenDocument, scene: Scene): Promise<void> {
  const { id, display } = battle;
  const recruiting = new Recruiting(display, new Battlefield(scene, display), friendlySideIn(battle));
  const muster = await musterOfToken(display, token, scene);
  const side = recruiting.sideOf(token);
  if (battle instanceof Draft) {
    await editDraft(
      id,
      ({ setup: { armies } }) => armies[side] && recruiting.add(token, muster, armies[side], bothOf(armies)),
    );
  } else {
    const newcomers = { units: [], characters: [] };
    recruiting.add(token, muster, newcomers, battle.state);
    await sendRequest(battleAt(id), {
      kind: "give",
      order: reinforceOrder(battle.state.armies[side]?.id ?? "", newcomers),
    });
  }
  await recruiting.link(id);
}

/** Adds a token to the battle on the table or to a draft, a new one if there is none. Gives its id, unless the GM backs out. */
export async function addToBattle(token: TokenDocument): Promise<string | undefined> {
  const display = displayOfToken(token);
  const scene = token.parent;
  if (!display || !scene || serviceOf(token)) return undefined;
  const open = [activeBattle(), ...allStored().filter((found) => found instanceof Draft)].filter(
    (found): found is Draft | Battle => found?.display === display && !(found instanceof Battle && found.state.over),
  );
  if (open.length === 0) return draftFrom(scene, display, [token]);
  const choices = open.map(({ id, name }) => ({ value: id, label: name }));
  const title = say("scene.add");
  const id = open.length === 1 ? open[0]?.id : await askChoice({ title, scope: "scene", choices, submitLabel: title });
  const battle = open.find((one) => one.id === id);
  if (battle) await join(battle, token, scene);
  return id;
}
