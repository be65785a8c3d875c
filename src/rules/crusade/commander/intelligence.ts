// What an army knows of a unit. The commander weighs a unit only by this, so that no secret can sway it.
import { sum } from "../../../engine/report.ts";
import { skilledCommander } from "../command-roll.ts";
import { isHidden, liesLow, terrainTerms } from "../field.ts";
import { isOutflanked } from "../melee.ts";
import { QUALITY } from "../quality.ts";
import { armyOf, type Place, type State, type Unit } from "../state.ts";
import { ableHolder, canShoot, isFighting } from "../status.ts";
import { isLostInFog } from "../weather.ts";
import { isPrize } from "./duties.ts";

export interface Estimate {
  /** Roughly what it adds to a Command roll. */
  bonus: number;
  morale: number;
  /** What it loses on top of any melee roll that it loses. */
  exposure: number;
  /** How much it matters whether it breaks, in points of Morale. */
  worth: number;
}

const WORTH = { any: 3, shooter: 6, artillery: 9 };

/** What a unit is worth besides, if an objective rests on its loss. */
const PRIZE = 8;

/** An enemy who cannot be seen is taken for an ordinary one. */
const unseen = (unit: Unit): Estimate => ({
  bonus: QUALITY.professional.skill,
  morale: QUALITY.professional.baseMorale,
  exposure: 0,
  worth: unit.type === "artillery" ? WORTH.artillery : WORTH.shooter,
});

function seen(state: State, unit: Unit, morale: number, by: string): Estimate {
  const { favored, shaken } = unit.thisRound;
  const fromFront = unit.leadsFromFront && ableHolder(state, unit.commander) !== undefined;
  const ground = state.terrain.length > 0 ? sum(terrainTerms(state, unit, "modifier")) : 0;
  const circumstances = (favored ? 1 : 0) - (unit.hexed ? 1 : 0) - (shaken ? 2 : 0) - (fromFront ? 2 : 0);
  const worth = unit.type === "artillery" ? WORTH.artillery : canShoot(unit) ? WORTH.shooter : WORTH.any;
  return {
    bonus: (skilledCommander(state, unit)?.command ?? unit.skill) + unit.modifier + ground + circumstances,
    morale,
    exposure: isOutflanked(unit) ? 1 : 0,
    worth: isPrize(state, unit, by) ? worth + PRIZE : worth,
  };
}

/** C20: fog keeps an army from knowing its own units' Morale. */
export const ownMorale = (state: State, unit: Unit): number =>
  isLostInFog(state, armyOf(state, unit.army)) ? unit.maxMorale : unit.morale;

export const ofFriend = (state: State, unit: Unit): Estimate => seen(state, unit, ownMorale(state, unit), unit.army);

/** One army's look at its enemies, good until the next order. It searches a hiding place once for all who may be there. */
export class Lookout {
  #searched: Place | undefined;
  #foundNobody = false;

  constructor(
    private readonly state: State,
    private readonly army: string,
  ) {}

  sees(enemy: Unit): boolean {
    if (!liesLow(this.state, enemy)) return true;
    if (enemy.place !== this.#searched) {
      this.#searched = enemy.place;
      this.#foundNobody = isHidden(this.state, enemy);
    }
    return !this.#foundNobody;
  }

  estimate(enemy: Unit): Estimate {
    return this.sees(enemy) ? seen(this.state, enemy, enemy.morale, this.army) : unseen(enemy);
  }

  /** The fighting enemies that are not hidden. */
  inSight(): Unit[] {
    return this.state.units.filter((unit) => unit.army !== this.army && isFighting(unit) && this.sees(unit));
  }
}
