// The terrain and the fortifications that a draft's field is painted with.
import * as v from "valibot";
import { phrase } from "../../engine/phrase.ts";
import { read } from "../../engine/schema.ts";
import { FORTIFICATIONS, fortificationName } from "../../rules/celesia/ground.ts";
import { FortificationPlan, TerrainPlan, TERRAINS } from "../../rules/celesia/plan.ts";
import type { Brush, Painting } from "../drafting.ts";
import { terrainMark } from "./field.ts";

const TINTS = {
  forest: "#1f8a3b",
  hill: "#c9a227",
  mountain: "#8a8291",
  rough: "#b9723a",
  marsh: "#3f9c8b",
  river: "#2f86e0",
  bridge: "#7fa6c9",
  chasm: "#3b2347",
};

const WORKS_ICONS = {
  woodenWall: "bars",
  stoneWall: "archway",
  earthworks: "trowel",
  watchtower: "tower-observation",
  fort: "chess-rook",
  castle: "dungeon",
};

const terrain = TERRAINS.map((type): Brush => {
  const { icon, label: hint } = terrainMark(type);
  const label = phrase(`celesia.choice.terrain.${type}`);
  return { id: type, list: "terrain", values: { type }, icon, label, hint, tint: TINTS[type] };
});

const works = FortificationPlan.entries.type.options.map((type): Brush => {
  const { defense, hp } = FORTIFICATIONS[type];
  const hint = phrase("setup.paint.works", { defense, hp });
  return {
    id: type,
    list: "fortifications",
    values: { type },
    icon: WORKS_ICONS[type],
    label: fortificationName({ type }),
    hint,
  };
});

export const painting: Painting = {
  brushes: [...terrain, ...works],
  caption(item) {
    if (v.is(TerrainPlan, item)) return phrase(`celesia.choice.terrain.${item.type}`);
    const planned = read(FortificationPlan, item);
    const name = fortificationName(planned);
    const hp = planned.hp ?? FORTIFICATIONS[planned.type].hp;
    return phrase("celesia.plannedWorks", { name: planned.gate ? phrase("celesia.gateIn", { name }) : name, hp });
  },
};
