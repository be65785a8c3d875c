// How Crusade's ground and sky appear.
import { armyRef, type Phrase, phrase, type Value } from "../../engine/phrase.ts";
import { givenName } from "../../engine/scenario/schema.ts";
import { placeName, spotAt, supportOf, terrainName } from "../../rules/crusade/field.ts";
import { wallsOf } from "../../rules/crusade/ground.ts";
import { sizeWarnings } from "../../rules/crusade/start.ts";
import type { Ground, Place, State } from "../../rules/crusade/state.ts";
import { weatherOf } from "../../rules/crusade/weather.ts";
import { signed } from "../../text/narrator.ts";
import type { FieldDisplay, Mark, ZoneAppearance } from "../display.ts";

const WEATHER_ICONS = { clear: "sun", fog: "smog", rain: "cloud-showers-heavy" };

const present = (effects: (Phrase | false)[]): Phrase[] => effects.filter((effect) => effect !== false);

/** What an entry of terrain does to both armies, whoever it is for. */
const limitsOf = ({ impassable, frontage }: Ground): Phrase[] =>
  present([
    impassable === true && phrase("crusade.terrain.impassable"),
    frontage !== undefined && phrase("crusade.terrain.frontage", { count: frontage }),
  ]);

function effectsOf({ modifier, chargeModifier, conceals, hinders, wall }: Ground): Phrase[] {
  const charge = wall === undefined ? "crusade.terrain.chargeModifier" : "crusade.terrain.stormModifier";
  return present([
    modifier !== 0 && phrase("crusade.terrain.modifier", { amount: signed(modifier) }),
    chargeModifier !== 0 && phrase(charge, { amount: signed(chargeModifier) }),
    conceals && phrase("crusade.terrain.conceals"),
    hinders && phrase("crusade.terrain.hinders"),
  ]);
}

function iconOf({ impassable, frontage, conceals, hinders }: Ground): string {
  if (impassable) return "ban";
  if (frontage !== undefined) return "bridge";
  return conceals ? "tree" : hinders ? "water" : "mountain-sun";
}

function wallMark(ground: Ground, whole: number, name: Value, army: Value): Mark {
  const { id, hitPoints = whole } = ground;
  if (hitPoints === 0)
    return { icon: "house-crack", label: phrase("crusade.terrain.breached", { name }), grave: true, wall: id };
  const wall = phrase("crusade.terrain.wall", { name, hitPoints, whole, army });
  const effects = [...effectsOf(ground), ...limitsOf(ground)];
  return {
    icon: "archway",
    label: effects.length > 0 ? phrase("crusade.terrain.also", { before: wall, effects }) : wall,
    wall: id,
    gauge: { name, value: hitPoints, max: whole },
  };
}

/** `army` names the army for which alone the terrain holds, or that holds the wall. `name` is what to call it. */
export function terrainMark(ground: Ground, name: Value, army: Value | undefined): Mark {
  if (ground.wall !== undefined) return wallMark(ground, ground.wall, name, army ?? phrase("crusade.terrain.nobody"));
  const [effects, limits, icon] = [effectsOf(ground), limitsOf(ground), iconOf(ground)];
  if (army && effects.length > 0) {
    const before = phrase("crusade.terrain.forArmy", { name, effects, army });
    return { icon, label: limits.length > 0 ? phrase("crusade.terrain.also", { before, effects: limits }) : before };
  }
  const all = [...effects, ...limits];
  return {
    icon,
    label:
      all.length > 0
        ? phrase("crusade.terrain.forAll", { name, effects: all })
        : phrase("crusade.terrain.plain", { name }),
  };
}

function zone(state: State, place: Place): ZoneAppearance {
  const name = placeName(state, place);
  return {
    name,
    caption: givenName(state, spotAt(place)) ? name : phrase(`crusade.place.${place}`),
    army: state.armies.find(({ id }) => supportOf(state, id) === place)?.id,
    marks: state.terrain
      .filter(({ section }) => section === spotAt(place))
      .map((ground) => terrainMark(ground, terrainName(ground), ground.army && armyRef(ground.army))),
  };
}

function conditions(state: State): Mark[] {
  const weather = weatherOf(state);
  const armies = state.armies.map(({ id, name }) => ({ name, units: state.units.filter(({ army }) => army === id) }));
  return [
    { icon: WEATHER_ICONS[weather], label: phrase(`crusade.weather.${weather}`) },
    ...sizeWarnings(armies).map((label) => ({
      icon: "triangle-exclamation",
      label,
      brief: phrase("smallArmy"),
      grave: true,
    })),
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
  wallField: "wall",
  placeIn: (id, side) => (SUPPORTS.includes(id) ? (id === SUPPORTS[side] ? "support" : "enemySupport") : id),
  conditions,
  adjustables(state) {
    const [wall] = wallsOf(state);
    return { weather: state.weather, terrain: state.terrain, ...(wall && { wall: wall.id }) };
  },
};
