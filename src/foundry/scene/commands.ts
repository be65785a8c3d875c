// What the GM can do with a scene, from a button or from a macro.
import type { Display } from "../../displays/display.ts";
import { displayFor } from "../../displays/index.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { fieldsOn } from "../../plans/scene/ground.ts";
import { type Battle, Draft } from "../../referee/battle.ts";
import { allTokens, unitOfToken } from "../hosts/tokens.ts";
import { notify, say } from "../platform/words.ts";
import { activeBattle, rulesetChoices } from "../storage/directory.ts";
import { troopAt, type TroopDrag } from "../storage/library.ts";
import { battleAt, stored } from "../storage/store.ts";
import { askChoice, confirm, FormDialog, plainField } from "../ui/form-dialog.ts";
import { openWindow } from "../ui/open-window.ts";
import { adoptOrphans } from "./base-actor.ts";
import { addToBattle, draftFromScene } from "./enlist.ts";
import { groundOf } from "./ground.ts";
import { currentScene, layOn, newScene } from "./lay.ts";
import { serviceOf } from "./links.ts";
import { syncSoon } from "./sync.ts";
import { deploy, deployCharacters, placeTroop, unitsToDeploy } from "./tokens.ts";

/** Says so if a scene has another rule set's battlefield, and not this one's. */
function otherFieldOn(scene: Scene, display: Display): string | undefined {
  const fields = fieldsOn(groundOf(scene));
  if (!fields[0] || fields.includes(display)) return undefined;
  return say("scene.inUse.otherField", { ruleset: phrase(`${fields[0].rules.id}.name`) });
}

const hereChoice = ({ name }: Scene) => ({ value: "current", label: say("scene.lay.current", { name }) });
const newChoice = () => ({ value: "new", label: say("scene.lay.new") });

export function layBattlefield(): Promise<void> {
  const { current } = game.scenes;
  return FormDialog.ask({
    title: say("scene.lay.title"),
    intro: say("scene.lay.intro"),
    fields: [...plainField("ruleset"), ...plainField("scene")],
    values: {},
    scopes: ["scene.lay", "list"],
    options: { ruleset: rulesetChoices(), scene: [...(current ? [hereChoice(current)] : []), newChoice()] },
    submitLabel: say("scene.lay.submit"),
    async submit(values) {
      const display = displayFor(String(values.ruleset));
      const scene = values.scene === "current" ? currentScene() : await newScene(display);
      const reason = otherFieldOn(scene, display);
      if (reason && !(await confirm("BATTLELINE.scene.lay.title", say("scene.lay.anyway", { reason })))) return;
      if ((await layOn(scene, display)) === 0) throw new Fault(phrase("scene.lay.already"));
    },
  });
}

export async function battleFromScene(): Promise<void> {
  await openWindow("setup", await draftFromScene(currentScene()));
}

export async function addToken(token: TokenDocument): Promise<void> {
  const battle = stored((await addToBattle(token)) ?? "");
  if (battle instanceof Draft) await openWindow("setup", battle.id);
}

/** The current scene, unless it is in other use and the GM wants a new one. Nothing if they back out. */
async function sceneFor(battle: Battle): Promise<Scene | undefined> {
  const scene = game.scenes.current;
  if (!scene) return newScene(battle.display);
  const services = scene.tokens.contents.flatMap((token) => serviceOf(token)?.battle ?? []);
  const other = services.some(({ id }) => id === battle.id) ? undefined : services[0];
  const intro = other ? say("scene.inUse.battle", { battle: other.name }) : otherFieldOn(scene, battle.display);
  if (!intro) return scene;
  const [title, submitLabel] = [say("scene.deploy"), say("scene.inUse.submit")];
  const chosen = await askChoice({
    title,
    intro,
    submitLabel,
    scope: "scene.inUse",
    choices: [newChoice(), hereChoice(scene)],
  });
  if (chosen === undefined) return undefined;
  return chosen === "new" ? newScene(battle.display) : scene;
}

async function deployActive(): Promise<void> {
  const battle = activeBattle();
  if (!battle) throw new Fault(phrase("tracker.empty"));
  await adoptOrphans(allTokens().filter((token) => unitOfToken(token, battle) !== undefined));
  syncSoon();
  const isWanting = unitsToDeploy(battle).length > 0;
  const scene = isWanting ? await sceneFor(battle) : undefined;
  if (isWanting && !scene) return;
  // The battle may have moved on while the GM was asked.
  const units = scene ? await deploy(battleAt(battle.id), scene) : 0;
  const characters = await deployCharacters(battleAt(battle.id));
  syncSoon();
  const news = [
    ...(units > 0 ? [say("scene.deployed", { count: units })] : []),
    ...(characters > 0 ? [say("scene.charactersDeployed", { count: characters })] : []),
  ];
  notify("info", news.join(" ") || say("scene.allDeployed"));
}

let deploying: Promise<void> | undefined;

/** A second call waits for the first, so that each unit gets one token. */
export const deployUnits = (): Promise<void> => (deploying ??= deployActive().finally(() => (deploying = undefined)));

export async function dropTroop(scene: Scene, { x = 0, y = 0, ...wanted }: TroopDrag): Promise<void> {
  await placeTroop(scene, await troopAt(wanted), { x, y });
}
