// Z20, Z24, Z25: the field that a battle starts on.
import { phrase } from "../../engine/phrase.ts";
import { checkIdIsNew, FieldFault, type Path } from "../../engine/schema.ts";
import { FORTIFICATIONS, sameZone, zoneName } from "./ground.ts";
import type { CelesiaPlan, Zone } from "./plan.ts";
import type { State } from "./state.ts";

function checkArmy({ armies }: State, army: string, at: Path): string {
  if (!armies.some(({ id }) => id === army)) throw new FieldFault(at, phrase("celesia.invalid.army", { id: army }));
  return army;
}

function checkZonesDiffer(list: "terrain" | "fortifications", items: readonly { zone: Zone }[]): void {
  items.forEach(({ zone }, index) => {
    if (items.slice(0, index).some((earlier) => sameZone(earlier.zone, zone)))
      throw new FieldFault(
        ["setup", list, index, "zone"],
        phrase("celesia.invalid.zoneTaken", { zone: zoneName(zone) }),
      );
  });
}

/** Gives the state only what the setup has, so that a plain battle stores nothing of this. Throws a FieldFault. */
export function layOut(
  state: State,
  { light, weather, ambush, terrain = [], fortifications = [] }: CelesiaPlan["setup"],
): void {
  checkZonesDiffer("terrain", terrain);
  checkZonesDiffer("fortifications", fortifications);
  if (light) state.light = light;
  if (weather) state.weather = weather;
  if (ambush !== undefined) state.ambush = checkArmy(state, ambush, ["setup", "ambush"]);
  if (terrain.length > 0) state.terrain = structuredClone(terrain);
  if (fortifications.length === 0) return;
  state.fortifications = fortifications.map(({ id, name = "", type, zone, gate, ...written }, index) => {
    const at = ["setup", "fortifications", index];
    checkIdIsNew(fortifications.slice(0, index), id, at);
    const { army = state.armies[1].id, defense = FORTIFICATIONS[type].defense, hp = FORTIFICATIONS[type].hp } = written;
    return {
      id,
      name,
      type,
      zone: [...zone],
      army: checkArmy(state, army, [...at, "army"]),
      gate,
      defense,
      hp,
      fullHp: hp,
    };
  });
}
