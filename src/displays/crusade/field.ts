// How Crusade's ground and sky appear.
import { armyRef, type Phrase, phrase, type Value } from "../../engine/phrase.ts";
import { placeName, supportOf, terrainAt, terrainName } from "../../rules/crusade/field.ts";
import type { Terrain } from "../../rules/crusade/plan.ts";
import { sizeWarnings } from "../../rules/crusade/start.ts";
import type { Place, State } from "../../rules/crusade/state.ts";
import { weatherOf } from "../../rules/crusade/weather.ts";
import { signed } from "../../text/narrator.ts";
import type { Mark, Zone } from "../display.ts";

const ROWS: Place[][] = [["defenderSupport"], ["left", "center", "right"], ["attackerSupport"]];
const WEATHER_ICONS = { clear: "sun", fog: "smog", rain: "cloud-showers-heavy" };

/** `army` names the army for which alone the terrain holds, and `name` is what to call it. */
export function terrainMark(terrain: Terrain, name: Value, army: Value | undefined): Mark {
  const { modifier, chargeModifier, conceals, hinders } = terrain;
  const effects: Phrase[] = [
    modifier !== 0 && phrase("crusade.terrain.modifier", { amount: signed(modifier) }),
    chargeModifier !== 0 && phrase("crusade.terrain.chargeModifier", { amount: signed(chargeModifier) }),
    conceals && phrase("crusade.terrain.conceals"),
    hinders && phrase("crusade.terrain.hinders"),
  ].filter((effect) => effect !== false);
  const icon = conceals ? "tree" : hinders ? "water" : "mountain-sun";
  if (effects.length === 0) return { icon, label: phrase("crusade.terrain.plain", { name }) };
  return {
    icon,
    label: army
      ? phrase("crusade.terrain.forArmy", { name, effects, army })
      : phrase("crusade.terrain.forAll", { name, effects }),
  };
}

export function field(state: State): Zone[][] {
  const zoneAt = (place: Place): Zone => ({
    id: place,
    name: placeName(state, place),
    caption: phrase(`crusade.place.${place}`),
    army: state.armies.find(({ id }) => supportOf(state, id) === place)?.id,
    marks: terrainAt(state, place).map((terrain) =>
      terrainMark(terrain, terrainName(terrain), terrain.army && armyRef(terrain.army)),
    ),
  });
  return ROWS.map((row) => row.map(zoneAt));
}

export function conditions(state: State): Mark[] {
  const weather = weatherOf(state);
  const armies = state.armies.map(({ id, name }) => ({ name, units: state.units.filter(({ army }) => army === id) }));
  return [
    { icon: WEATHER_ICONS[weather], label: phrase(`crusade.weather.${weather}`) },
    ...sizeWarnings(armies).map((label) => ({ icon: "triangle-exclamation", label, grave: true })),
  ];
}
