// Lays a rule set's field on a scene: a Region for each zone, and a Drawing that names it.
import type { Display } from "../../displays/display.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { hasLabel, newLabel } from "../../plans/scene/labels.ts";
import { newMapFor, plotsOn } from "../../plans/scene/layout.ts";
import { pause } from "../platform/serial.ts";
import { narrator, say } from "../platform/words.ts";
import { fieldOf } from "./ground.ts";
import { createLabels, labelsOn } from "./labels.ts";

/** A canvas that fails to draw never says so, and the scene's documents can be made without it. */
const LONGEST_LOAD = 30_000;

export function currentScene(): Scene {
  const scene = game.scenes.current;
  if (!scene) throw new Fault(phrase("scene.none"));
  return scene;
}

const canvasDrawn = () =>
  Promise.race([new Promise((resolve) => Hooks.once("canvasReady", resolve)), pause(LONGEST_LOAD)]);

/** Foundry refuses to change scenes while the canvas loads, and itself starts to load a world's first one. */
async function showNew(scene: Scene): Promise<void> {
  if (game.settings.get("core", "noCanvas")) return;
  const isShown = () => canvas?.ready === true && canvas.scene === scene;
  if (!isShown() && (scene.active || canvas?.loading)) await canvasDrawn();
  if (!isShown()) await scene.view();
}

/** Makes a scene for a field, and waits until the GM is looking at it. */
export async function newScene(display: Display): Promise<Scene> {
  const scene = await Scene.create({
    name: say("scene.newName", { ruleset: phrase(`${display.rules.id}.name`) }),
    ...newMapFor(display),
    navigation: true,
    // A unit is hidden by the rules, not by what a token could see.
    tokenVision: false,
  });
  if (!scene) throw new Fault(phrase("error.notSaved"));
  await showNew(scene);
  return scene;
}

/** Adds the zones that the scene lacks, and gives their number. Those that it has are left as the GM shaped them. */
export async function layOn(scene: Scene, display: Display): Promise<number> {
  const field = fieldOf(scene, display);
  const missing = plotsOn(field.ground, display).filter(({ id }) => !field.has(id));
  if (missing.length === 0) return 0;
  const regions = missing.map(({ id, name, color, box }) => ({
    name: narrator.say(name),
    color,
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    shapes: [{ type: "rectangle" as const, ...box }],
    flags: { battleline: { ruleset: display.rules.id, zone: id, labelled: true } },
  }));
  await scene.createEmbeddedDocuments("Region", regions);
  const bare = missing.filter(({ id }) => !hasLabel(field, labelsOn(scene), id));
  await createLabels(
    scene,
    bare.map(({ id, name, box }) => newLabel(field, id, narrator.say(name), box)),
  );
  return missing.length;
}
