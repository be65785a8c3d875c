// How Crusade's ground and sky appear.
import { armyRef, type Phrase, phrase, type Value } from "../../engine/phrase.ts";
import { placeName, supportOf, terrainAt, terrainName } from "../../rules/crusade/field.ts";
import type { Terrain } from "../../rules/crusade/plan.ts";
import { sizeWarnings } from "../../rules/crusade/start.ts";
import type { Place, State } from "../../rules/crusade/state.ts";
import { weatherOf } from "../../rules/crusade/weather.ts";
import { signed } from "../../text/narrator.ts";
import type { FieldDisplay, Mark, ZoneAppearance } from "../display.ts";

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

function zone(state: State, place: Place): ZoneAppearance {
  return {
    name: placeName(state, place),
    caption: phrase(`crusade.place.${place}`),
    army: state.armies.find(({ id }) => supportOf(state, id) === place)?.id,
    marks: terrainAt(state, place).map((terrain) =>
      terrainMark(terrain, terrainName(terrain), terrain.army && armyRef(terrain.army)),
    ),
  };
}

function conditions(state: State): Mark[] {
  const weather = weatherOf(state);
  const armies = state.armies.map(({ id, name }) => ({ name, units: state.units.filter(({ army }) => army === id) }));
  return [
    { icon: WEATHER_ICONS[weather], label: phrase(`crusade.weather.${weather}`) },
    ...sizeWarnings(armies).map((label) => ({ icon: "triangle-exclamation", label, grave: true })),
  ];
}

const SUPPORTS = ["attackerSupport", "defenderSupport"];

const supportRow = (side: "attacker" | "defender") => ({
  depth: 3,
  side,
  zones: [{ id: `${side}Support`, name: phrase(`crusade.region.${side}`) }],
});

export const field: FieldDisplay<State> = {
  rows: [
    supportRow("defender"),
    { depth: 8, zones: ["left", "center", "right"].map((id) => ({ id, name: phrase(`crusade.place.${id}`) })) },
    supportRow("attacker"),
  ],
  zone,
  placeField: "section",
  placeIn: (id, side) => (SUPPORTS.includes(id) ? (id === SUPPORTS[side] ? "support" : "enemySupport") : id),
  conditions,
  adjustables: ({ weather, terrain }) => ({ weather, terrain }),
};
