// How Celesia's grid, its ground and its sky appear.
import { armyRef, type Phrase, phrase } from "../../engine/phrase.ts";
import { givenName } from "../../engine/scenario/schema.ts";
import { byId } from "../../engine/state.ts";
import {
  conditionOf,
  fortificationAt,
  fortificationName,
  LIGHT,
  placeName,
  type Sky,
  terrainAt,
  WEATHER,
  zoneName,
} from "../../rules/celesia/ground.ts";
import { COLUMNS, LAST_ROW, type Terrain, type Zone } from "../../rules/celesia/plan.ts";
import type { Fortification, State } from "../../rules/celesia/state.ts";
import { signed } from "../../text/narrator.ts";
import type { FieldDisplay, Mark } from "../display.ts";

const ROW_NAMES = ["camp", "command", "rear", "front"];

const rows = Array.from({ length: LAST_ROW }, (_row, index) => {
  const row = LAST_ROW - index;
  const kind = ROW_NAMES[Math.min(index, row - 1)];
  const rowName = phrase(`celesia.row.${kind}`);
  return {
    depth: 3,
    name: phrase("gridRow", { number: row, name: rowName }),
    scenery: kind === "camp" ? "camp" : "grass",
    side: index < LAST_ROW / 2 ? ("defender" as const) : ("attacker" as const),
    zones: COLUMNS.map((column) => {
      const at: Zone = [column, row];
      return { id: `${column}-${row}`, at, name: phrase("celesia.caption", { zone: zoneName(at), row: rowName }) };
    }),
  };
});
const zones = rows.flatMap((row) => row.zones);

const TERRAIN_ICONS = {
  forest: "tree",
  hill: "mound",
  mountain: "mountain",
  rough: "hill-rockslide",
  marsh: "frog",
  river: "water",
  bridge: "bridge",
  chasm: "ban",
};
const WORKS_ICONS = { intact: "archway", breached: "house-crack", destroyed: "cubes-stacked" };
const WEATHER_ICONS = {
  fog: "smog",
  heavyFog: "smog",
  rain: "cloud-showers-heavy",
  snow: "snowflake",
  wind: "wind",
  storm: "cloud-bolt",
};

export const terrainMark = (type: Terrain): Mark => ({
  icon: TERRAIN_ICONS[type],
  label: phrase("celesia.mark.explained", {
    name: phrase(`celesia.choice.terrain.${type}`),
    text: phrase(`celesia.terrainHint.${type}`),
  }),
  brief: phrase(`celesia.choice.terrain.${type}`),
});

function worksMark(works: Fortification): Mark {
  const { hp, fullHp, defense, army, gate } = works;
  const state = conditionOf(works);
  const name =
    gate && !works.name ? phrase("celesia.gateIn", { name: fortificationName(works) }) : fortificationName(works);
  const label = phrase(`celesia.worksHint.${state}`, {
    name,
    hp,
    fullHp,
    defense: signed(defense),
    army: armyRef(army),
  });
  return {
    icon: WORKS_ICONS[state],
    label,
    grave: state !== "intact",
    brief: phrase(`scene.brief.${state}`, { name, hp, fullHp, army: armyRef(army) }),
    wall: works.id,
    gauge: { name, value: hp, max: fullHp },
  };
}

function skyMark(icon: string, name: Phrase, sky: Sky): Mark {
  const effects = [
    ...(["mv", "rv", "dv", "speed"] as const).flatMap((figure) =>
      sky[figure] === 0 ? [] : phrase(`celesiaTraits.figure.${figure}.says`, { amount: signed(sky[figure]) }),
    ),
    ...(sky.sight === undefined
      ? []
      : [sky.sight === 0 ? phrase("celesia.noSight") : phrase("celesia.sight", { count: sky.sight })]),
  ];
  return { icon, label: phrase("celesia.mark.explained", { name, text: effects }), brief: name };
}

function conditions({ light = "normal", weather = "clear", ambush, round }: State): Mark[] {
  return [
    light !== "normal" &&
      skyMark(light === "dim" ? "cloud-moon" : "moon", phrase(`celesia.choice.light.${light}`), LIGHT[light]),
    weather !== "clear" &&
      skyMark(WEATHER_ICONS[weather], phrase(`celesia.choice.weather.${weather}`), WEATHER[weather]),
    ambush !== undefined &&
      round === 1 && { icon: "user-ninja", label: phrase("celesia.mark.ambush", { army: armyRef(ambush) }) },
  ].filter((one) => one !== false);
}

export const field: FieldDisplay<State> = {
  rows,
  files: COLUMNS.map((column) => phrase(`celesia.column.${column}`)),
  zone(state, id) {
    const { at, name: usual } = byId(zones, id);
    const [name, terrain, works] = [placeName(state, at), terrainAt(state, at), fortificationAt(state, at)];
    const marks = [...(terrain ? [terrainMark(terrain)] : []), ...(works ? [worksMark(works)] : [])];
    return { name, caption: givenName(state, at) ? name : usual, marks };
  },
  conditions,
  adjustables: ({ light = "normal", weather = "clear", fortifications: [first] = [] }) => ({
    light,
    weather,
    ...(first && { fortification: first.id }),
  }),
  rare: ["light", "weather"],
  placeField: "zone",
  wallField: "fortification",
  placeIn(zone) {
    const [column, row] = zone.split("-");
    return [column, Number(row)];
  },
};
