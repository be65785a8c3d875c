// C1
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { FieldFault, type Path } from "../../engine/schema.ts";
import { bothArmies } from "../../engine/state.ts";
import { checkTerrain, laidOut } from "./ground.ts";
import { checkOwnTraits } from "./known-traits.ts";
import { enlist } from "./muster.ts";
import type { ArmyPlan, CrusadePlan } from "./plan.ts";
import { newRound } from "./round.ts";
import type { Army, State } from "./state.ts";

function newArmy(written: ArmyPlan, at: Path): Army {
  const { id, general, signals, mixed, units, characters } = written;
  if (general !== undefined && !characters.some((character) => character.id === general)) {
    throw new FieldFault([...at, "general"], phrase("invalid.notInArmy.character", { id: general }));
  }
  if (written.commandUnit !== undefined && !units.some((unit) => unit.id === written.commandUnit)) {
    throw new FieldFault([...at, "commandUnit"], phrase("invalid.notInArmy.unit", { id: written.commandUnit }));
  }
  const generalsUnit =
    general === undefined
      ? undefined
      : units.find((unit) => unit.commander === general || unit.heroes.includes(general));
  const commandUnit = written.commandUnit ?? generalsUnit?.id ?? null;
  return { id, name: written.name || id, general: general ?? null, commandUnit, signals, mixed, namelessFell: false };
}

export function start({ options, setup }: CrusadePlan): State {
  const at = (index: number) => ["setup", "armies", index];
  const state: State = {
    round: 1,
    over: false,
    winner: null,
    options: structuredClone(options),
    weather: setup.weather,
    terrain: laidOut(setup.terrain),
    armies: bothArmies(setup.armies.map((army, index) => newArmy(army, at(index)))),
    units: [],
    characters: [],
    thisRound: newRound(),
  };
  checkOwnTraits(options.traits, ["options", "traits"]);
  checkTerrain(state, setup.terrain, ["setup", "terrain"]);
  setup.armies.forEach((army, index) => enlist(state, army.id, army, at(index)));
  return state;
}

const SMALLEST_ARMY = 100;

/** A warning for each army that is too small for mass combat. The battle is played all the same. */
export function sizeWarnings(armies: readonly { name: string; units: readonly { soldiers: number }[] }[]): Phrase[] {
  return armies.flatMap(({ name, units }) => {
    const soldiers = units.reduce((total, unit) => total + unit.soldiers, 0);
    return units.length > 0 && soldiers < SMALLEST_ARMY
      ? [phrase("crusade.warning.smallArmy", { name, soldiers })]
      : [];
  });
}
