// Z16, Z17: tactics and boons, as tables. The rules ask an effect for its figures, and never for its name.
import { type Line, line, sealed, unitRef } from "../../engine/line.ts";
import type { Strategy } from "./plan.ts";
import { armyOf, type State, type Unit } from "./state.ts";

/** Figures that are multiplied by S. `om` goes on both MV and RV. */
interface Scaled {
  om?: number;
  mv?: number;
  rv?: number;
  dv?: number;
  omAgainstFoot?: number;
  omForEachKilledSection?: number;
  dvAgainstMounted?: number;
  meleeCasualtiesToMounted?: number;
  meleeCasualtiesAgainst?: Partial<Record<Strategy, number>>;
}

export interface Effect extends Scaled {
  needs?: "mounted" | "foot" | "range";
  /** It has no effect unless the unit is so. */
  only?: "freshAndFree" | "notExhausted";
  /** Against a target with one of these boons, its OM is multiplied by half of S. */
  halvedBy?: readonly string[];
  morale?: number;
  changing?: number;
  initiative?: number;
  /** What the army's units that lack it have on their checks in the rout phase. */
  steadies?: number;
  rangedCasualties?: number;
  skirmishes?: true;
  noMelee?: true;
  noFriendlyFire?: true;
  rerollsRout?: true;
  triage?: true;
}

export const COMMON_TACTICS = ["standard", "fullDefense", "furiousCharge"];

const TABLES: Record<"tactics" | "boons", Record<string, Effect>> = {
  tactics: {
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
  },
  boons: {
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
  },
};

export type EffectKind = keyof typeof TABLES;

export const builtIn = (kind: EffectKind): string[] => Object.keys(TABLES[kind]);

export const isBuiltIn = (kind: EffectKind, id: string): boolean => Object.hasOwn(TABLES[kind], id);

export function effectOf({ options }: Pick<State, "options">, kind: EffectKind, id: string): Effect | undefined {
  return isBuiltIn(kind, id) ? TABLES[kind][id] : options[kind].find((own) => own.id === id);
}

export function effectName({ options }: Pick<State, "options">, kind: EffectKind, id: string): Line {
  if (isBuiltIn(kind, id)) return line(`celesia.${kind}.${id}`);
  return line("verbatim", { text: options[kind].find((own) => own.id === id)?.name || id });
}

export function meetsNeed(unit: Pick<Unit, "mounted" | "range">, { needs }: Effect): boolean {
  if (needs === "range") return unit.range !== null;
  return needs === undefined || unit.mounted === (needs === "mounted");
}

function applies(unit: Unit, { only }: Effect): boolean {
  if (only === "freshAndFree") return unit.fatigue === "fresh" && !unit.thisRound.beganEngaged;
  return only === undefined || unit.fatigue !== "exhausted";
}

/** A unit has its leader's boon and the general's. The same boon counts once. */
export const boonsOf = (state: State, unit: Unit): string[] =>
  [...new Set([unit.boon, armyOf(state, unit.army).boon])].filter((boon) => boon !== null);

/** A unit's tactic and boons, as far as they have an effect on it now. */
export function effectsOn(state: State, unit: Unit): { effect: Effect; name: Line }[] {
  const chosen = [["tactics", unit.tactic] as const, ...boonsOf(state, unit).map((boon) => ["boons", boon] as const)];
  return chosen.flatMap(([kind, id]) => {
    const effect = effectOf(state, kind, id);
    return effect && applies(unit, effect)
      ? [{ effect, name: sealed(unitRef(unit.id), kind, effectName(state, kind, id)) }]
      : [];
  });
}

export const hasEffect = (state: State, unit: Unit, feature: keyof Effect): boolean =>
  effectsOn(state, unit).some(({ effect }) => effect[feature] !== undefined);
