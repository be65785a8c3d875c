// Z16, Z17: tactics and boons, as tables. The rules ask an effect for its figures, and never for its name.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Strategy } from "./plan.ts";
import { armyOf, type State, type Unit } from "./state.ts";

export type EffectKind = "tactics" | "boons";

/** Figures that are multiplied by S. `om` goes on both MV and RV. */
interface Scaled {
  om: number;
  mv: number;
  rv: number;
  dv: number;
  omAgainstFoot: number;
  omForEachKilledSection: number;
  dvAgainstMounted: number;
  meleeCasualtiesToMounted: number;
  meleeCasualtiesAgainst: Partial<Record<Strategy, number>> | null;
}

interface Figures extends Scaled {
  needs: "mounted" | "foot" | "range" | null;
  /** What a unit must be, or have, for the effect to apply. */
  only: "freshAndFree" | "notExhausted" | null;
  /** Against a target with one of these boons, its OM is multiplied by half of S. */
  halvedBy: readonly string[] | null;
  morale: number;
  changing: number;
  initiative: number;
  /** What the army's units that lack it have on their checks in the rout phase. */
  steadies: number;
  rangedCasualties: number;
  skirmishes: boolean;
  noMelee: boolean;
  noFriendlyFire: boolean;
  rerollsRout: boolean;
  triage: boolean;
}

export interface Effect extends Figures {
  kind: EffectKind;
  id: string;
}

/** Every effect has every figure: reading objects of one shape is several times quicker, and each roll reads many. */
const effectFrom = (kind: EffectKind, id: string, figures: Partial<Figures>): Effect => ({
  kind,
  id,
  om: 0,
  mv: 0,
  rv: 0,
  dv: 0,
  omAgainstFoot: 0,
  omForEachKilledSection: 0,
  dvAgainstMounted: 0,
  meleeCasualtiesToMounted: 0,
  meleeCasualtiesAgainst: null,
  needs: null,
  only: null,
  halvedBy: null,
  morale: 0,
  changing: 0,
  initiative: 0,
  steadies: 0,
  rangedCasualties: 0,
  skirmishes: false,
  noMelee: false,
  noFriendlyFire: false,
  rerollsRout: false,
  triage: false,
  ...figures,
});

const table = (kind: EffectKind, rows: Record<string, Partial<Figures>>): ReadonlyMap<string, Effect> =>
  new Map(Object.entries(rows).map(([id, figures]) => [id, effectFrom(kind, id, figures)]));

export const COMMON_TACTICS = ["standard", "fullDefense", "furiousCharge"];

const TABLES = {
  tactics: table("tactics", {
    standard: {},
    fullDefense: { om: -2, dv: 2 },
    furiousCharge: { mv: 1, dv: -1, only: "freshAndFree" },
    cautiousCombat: { om: -1, morale: 1 },
    defensiveWall: { om: -1, dv: 1 },
    relentlessBrutality: { mv: 4, dv: -4 },
    cavalryExperts: { needs: "mounted", omAgainstFoot: 2 },
    pikeSquare: {
      needs: "foot",
      mv: -1,
      dvAgainstMounted: 1,
      meleeCasualtiesToMounted: 1,
      meleeCasualtiesAgainst: { aggressive: 1, allOut: 2 },
    },
    skirmishers: { dv: -1, skirmishes: true, only: "notExhausted" },
    sniperSupport: { needs: "range", noMelee: true, rangedCasualties: 1 },
  }),
  boons: table("boons", {
    advancedTactics: { om: 1, halvedBy: ["advancedTactics", "defensiveTactics"] },
    defensiveTactics: { dv: 1 },
    daringManeuvers: { mv: 2, dv: -1 },
    bloodiedButUnbroken: { omForEachKilledSection: 1 },
    flexibleTactics: { changing: 5 },
    holdTheLine: { rerollsRout: true },
    loyalty: { morale: 2, steadies: 1 },
    readyForBattle: { initiative: 4 },
    sharpshooter: { noFriendlyFire: true },
    triage: { triage: true },
  }),
};

export const builtIn = (kind: EffectKind): string[] => [...TABLES[kind].keys()];

export const isBuiltIn = (kind: EffectKind, id: string): boolean => TABLES[kind].has(id);

function ownEffect({ options }: Pick<State, "options">, kind: EffectKind, id: string): Effect | undefined {
  const own = options[kind].find((one) => one.id === id);
  return own && effectFrom(kind, id, { mv: own.mv, rv: own.rv, dv: own.dv, morale: own.morale });
}

export const effectOf = (state: Pick<State, "options">, kind: EffectKind, id: string): Effect | undefined =>
  (kind === "tactics" ? TABLES.tactics : TABLES.boons).get(id) ?? ownEffect(state, kind, id);

export function effectName({ options }: Pick<State, "options">, kind: EffectKind, id: string): Phrase {
  if (isBuiltIn(kind, id)) return phrase(`celesia.${kind}.${id}`);
  return phrase("verbatim", { text: options[kind].find((own) => own.id === id)?.name || id });
}

export function meetsNeed(unit: Pick<Unit, "mounted" | "range">, { needs }: Effect): boolean {
  if (needs === "range") return unit.range !== null;
  return needs === null || unit.mounted === (needs === "mounted");
}

export function applies(unit: Unit, { only }: Effect): boolean {
  if (only === "freshAndFree") return unit.fatigue === "fresh" && !unit.thisRound.beganEngaged;
  return only === null || unit.fatigue !== "exhausted";
}

/** A unit's tactic and boons, as far as they have an effect on it now. */
export function effectsOn(state: State, unit: Unit): Effect[] {
  const tactic = effectOf(state, "tactics", unit.tactic);
  const effects = tactic && applies(unit, tactic) ? [tactic] : [];
  const generals = armyOf(state, unit.army).boon;
  // The same boon counts once.
  for (const id of [unit.boon, generals === unit.boon ? null : generals]) {
    const boon = id === null ? undefined : effectOf(state, "boons", id);
    if (boon) effects.push(boon);
  }
  return effects;
}

/** A unit has its leader's boon and the general's. */
export const hasBoon = (state: State, unit: Unit, boon: string): boolean =>
  unit.boon === boon || armyOf(state, unit.army).boon === boon;

export const hasEffect = (state: State, unit: Unit, feature: keyof Figures): boolean =>
  effectsOn(state, unit).some((effect) => effect[feature]);
