// What the GM can do with a scene, from a button or from a macro.
import { displayFor } from "../../displays/index.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { Draft } from "../../referee/battle.ts";
import { notify, say } from "../platform/words.ts";
import { activeBattle, rulesetChoices } from "../storage/directory.ts";
import { troopAt, type TroopDrag } from "../storage/library.ts";
import { stored } from "../storage/store.ts";
import { FormDialog, plainField } from "../ui/form-dialog.ts";
import { openWindow } from "../ui/open-window.ts";
import { addToBattle, draftFromScene } from "./enlist.ts";
import { currentScene, layOn, newScene } from "./lay.ts";
import { deploy, placeTroop } from "./tokens.ts";

export function layBattlefield(): Promise<void> {
  const { current } = game.scenes;
  const here = current ? [{ value: "current", label: say("scene.lay.current", { name: current.name }) }] : [];
  return FormDialog.ask({
    title: say("scene.lay.title"),
    intro: say("scene.lay.intro"),
    fields: [...plainField("ruleset"), ...plainField("scene")],
    values: {},
    scopes: ["scene.lay", "list"],
    options: { ruleset: rulesetChoices(), scene: [...here, { value: "new", label: say("scene.lay.new") }] },
    submitLabel: say("scene.lay.submit"),
    async submit(values) {
      const display = displayFor(String(values.ruleset));
      const scene = values.scene === "current" ? currentScene() : await newScene(display);
      if ((await layOn(scene, display)) === 0) throw new Fault(phrase("scene.lay.already"));
      // With the canvas off there is nothing to look at.
      if (scene !== current && !game.settings.get("core", "noCanvas")) await scene.view();
    },
  });
}

export async function battleFromScene(): Promise<void> {
  await openWindow("setup", await draftFromScene(currentScene()));
}

export async function addToken(token: TokenDocument): Promise<void> {
  const id = await addToBattle(token);
  const battle = stored(id ?? "");
  if (battle) notify("info", say("scene.added", { name: token.name, battle: battle.name }));
  if (battle instanceof Draft) await openWindow("setup", battle.id);
}

export async function deployUnits(): Promise<void> {
  const battle = activeBattle();
  if (!battle) throw new Fault(phrase("tracker.empty"));
  const count = await deploy(battle);
  notify("info", count > 0 ? say("scene.deployed", { count }) : say("scene.allDeployed"));
}

export async function dropTroop(scene: Scene, { x = 0, y = 0, ...wanted }: TroopDrag): Promise<void> {
  await placeTroop(scene, await troopAt(wanted), { x, y });
}
