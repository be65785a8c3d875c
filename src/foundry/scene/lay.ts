// Lays a rule set's field on a scene, as named Regions.
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Display } from "../../displays/display.ts";
import { narrator, say } from "../platform/words.ts";
import { Battlefield } from "./battlefield.ts";

const SQUARE = 100;
const SQUARES_ACROSS = 24;

/** Neighbours differ in shade, so that their borders show. */
const COLORS = { attacker: ["#c2503f", "#8f3225"], defender: ["#3d7fd0", "#25548f"], shared: ["#9aa85c", "#6b7a38"] };

const depthOf = ({ field }: Display) => field.rows.reduce((total, { depth }) => total + depth, 0);

export function currentScene(): Scene {
  const scene = game.scenes.current;
  if (!scene) throw new Fault(phrase("scene.none"));
  return scene;
}

export async function newScene(display: Display): Promise<Scene> {
  const scene = await Scene.create({
    name: say("scene.newName", { ruleset: phrase(`${display.rules.id}.name`) }),
    width: SQUARES_ACROSS * SQUARE,
    height: depthOf(display) * SQUARE,
    grid: { size: SQUARE },
    navigation: true,
    // A unit is hidden by the rules, not by what a token could see.
    tokenVision: false,
  });
  if (!scene) throw new Fault(phrase("error.notSaved"));
  return scene;
}

/** Adds the Regions that the scene lacks, and gives their number. Those that it has are left as the GM shaped them. */
export async function layOn(scene: Scene, display: Display): Promise<number> {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const field = new Battlefield(scene, display);
  const onGrid = (length: number, part: number) => (part === 1 ? length : Math.round((length * part) / size) * size);
  const { rows } = display.field;

  const regions = rows.flatMap(({ depth, side, zones }, row) => {
    const above = rows.slice(0, row).reduce((total, other) => total + other.depth, 0);
    const top = onGrid(sceneHeight, above / depthOf(display));
    const height = onGrid(sceneHeight, (above + depth) / depthOf(display)) - top;
    return zones.map(({ id: zone, name }, column) => {
      const left = onGrid(sceneWidth, column / zones.length);
      const width = onGrid(sceneWidth, (column + 1) / zones.length) - left;
      return {
        name: narrator.say(name),
        color: COLORS[side ?? "shared"][(row + column) % 2],
        visibility: CONST.REGION_VISIBILITY.ALWAYS,
        shapes: [{ type: "rectangle" as const, x: sceneX + left, y: sceneY + top, width, height }],
        flags: { battleline: { ruleset: display.rules.id, zone } },
      };
    });
  });
  if (regions.some(({ shapes }) => shapes.some(({ width, height }) => width === 0 || height === 0)))
    throw new Fault(phrase("scene.tooSmall"));
  const missing = regions.filter(({ flags }) => !field.has(flags.battleline.zone));
  if (missing.length > 0) await scene.createEmbeddedDocuments("Region", missing);
  return missing.length;
}
