// What Battleline assumes of scenes, Regions and tokens.
import { iconPath } from "../../displays/art.ts";
import { DISPLAYS } from "../../displays/index.ts";
import { valueAt } from "../../engine/value-at.ts";
import { unitToken } from "../../files/troops.ts";
import { STATUSES } from "../../present/scene/token-appearance.ts";
import { actorAt, updateActor } from "../hosts/lookup.ts";
import { players } from "../hosts/table.ts";
import { footprintOf } from "../hosts/tokens.ts";
import { viewedLevel } from "../platform/compat.ts";
import { fieldOf } from "../scene/ground.ts";
import { labelsOn, syncLabels } from "../scene/labels.ts";
import { layOn } from "../scene/lay.ts";
import { updateTokens } from "../scene/links.ts";
import { writeActor } from "../scene/looks.ts";
import { showStatuses } from "../scene/statuses.ts";
import { temporaryUnit } from "./documents.ts";
import { type Checks, type Probe, Skipped, TEMPORARY } from "./probe.ts";

/** Where no scene is active, Foundry activates a new one, which would pull every user to it. */
async function temporaryScene(probe: Probe): Promise<Scene> {
  const keepInactive = (scene: Scene) => {
    if (scene.name === TEMPORARY) scene.updateSource({ active: false }, {});
  };
  Hooks.on("preCreateScene", keepInactive);
  probe.afterwards(() => Hooks.off("preCreateScene", keepInactive));
  const map = { width: 2400, height: 2400, grid: { size: 100 } };
  const scene = probe.temporary(await Scene.create({ name: TEMPORARY, ...map, navigation: false, active: false }));
  probe.same("the test's scene is active", scene.active, false);
  return scene;
}

async function tokenOn(probe: Probe, scene: Scene, more: object = {}): Promise<TokenDocument> {
  const _id = foundry.utils.randomID();
  const token: object = { ...unitToken(TEMPORARY, iconPath("knight-banner")), _id, x: 700, y: 700, ...more };
  await scene.createEmbeddedDocuments("Token", [token], { keepId: true });
  const made = probe.present("the token, by the id that it was given", scene.tokens.get(_id));
  probe.same("its UUID", made.uuid, `${scene.uuid}.Token.${_id}`);
  return made;
}

export const sceneChecks: Checks = {
  async regions(probe) {
    const scene = await temporaryScene(probe);
    for (const display of DISPLAYS) {
      await layOn(scene, display);
      const field = fieldOf(scene, display);
      const size = { x: 0, y: 0, width: 1, height: 1 };
      for (const { id } of display.field.rows.flatMap(({ zones }) => zones)) {
        probe.same("the Region of a place in it", field.zoneOf({ ...size, ...field.placeIn(id, size, 0, []) }), id);
      }
    }
    probe.same("its labels", labelsOn(scene).length, scene.regions.contents.length);
    const { id, text } = probe.present("a label", labelsOn(scene)[0]);
    const outdated: object = { text: TEMPORARY, flags: { battleline: { written: TEMPORARY } } };
    await scene.updateEmbeddedDocuments("Drawing", [{ ...outdated, _id: id }]);
    await syncLabels(scene, []);
    probe.same("that label, brought up to date", labelsOn(scene)[0]?.text, text);
  },

  statuses(probe) {
    const own = Object.values(CONFIG.statusEffects).filter(({ id }) => id.startsWith("battleline-"));
    const ids = own.map(({ _id }) => _id).filter((id) => typeof id === "string" && /^[a-z\d]{16}$/i.test(id));
    probe.same("those with an id of their own", new Set(ids).size, STATUSES.length);
  },

  async tokenLevel(probe) {
    if (game.release.generation < 14) throw new Skipped("scenes have no levels before v14");
    if (canvas?.ready && canvas.scene) {
      const { level, elevation } = viewedLevel(canvas.scene);
      probe.same("the viewed level's id and base", [typeof level, typeof elevation], ["string", "number"]);
    }
    const scene = await temporaryScene(probe);
    const level = probe.present("a new scene's level", valueAt(scene, "levels.contents.0.id"));
    const token = await tokenOn(probe, scene, { level, elevation: 5 });
    probe.same("its level and elevation", [valueAt(token._source, "level"), token._source.elevation], [level, 5]);
  },

  async tokenMoves(probe) {
    const token = await tokenOn(probe, await temporaryScene(probe));
    const [before, after] = [probe.listen("preMoveToken"), probe.listen("moveToken")];
    await updateTokens([{ token, changes: { x: 1200, y: 900, hidden: true } }]);
    probe.same("its place", [footprintOf(token).x, footprintOf(token).y, token.hidden], [1200, 900, true]);
    for (const calls of [before, after]) {
      const [, movement, options] = probe.present(
        "the hook",
        calls.find(([moved]) => moved === token),
      );
      const lengths = ["chain", "pending.waypoints"].map((list) =>
        valueAt(probe.present("its movement", movement), `${list}.length`),
      );
      probe.same("the segments before and after it", lengths, [0, 0]);
      probe.same("the hook's mark", valueAt(probe.present("options", options), "battleline"), true);
    }
  },

  async tokenActors(probe) {
    const base = await temporaryUnit(probe);
    const scene = await temporaryScene(probe);
    const made = await base.getTokenDocument({ actorLink: false });
    probe.same("the actor of a token made from it", made.toObject().actorId, base.id);
    const token = await tokenOn(probe, scene, { actorId: base.id, delta: { system: { soldiers: 5 } } });
    const actor = probe.present("its actor", actorAt(`${token.uuid}.Actor.${base.id}`));
    await updateActor(actor, { "system.gauge.value": 3 });
    const numbers = (of: Actor) => ["soldiers", "gauge.value"].map((path) => valueAt(of, `system.${path}`));
    probe.same("its own numbers", [actor.isToken, ...numbers(actor)], [true, 5, 3]);
    probe.same("the base actor's", numbers(base), [DISPLAYS[0].forms.unitActor.initial.soldiers, 0]);

    for (const player of players().slice(0, 1)) {
      const ids = [player.id ?? ""];
      await updateActor(base, { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER });
      const has = (level: "OWNER" | "OBSERVER") =>
        [token.actor, base].map((one) => one?.testUserPermission(player, level));
      await writeActor(actor, { lendTo: ids });
      probe.same("a player owns it and not the base", has("OWNER"), [true, false]);
      await writeActor(actor, { recallFrom: ids });
      probe.same(
        "after the loan, they have what the base gives",
        [...has("OWNER"), ...has("OBSERVER")],
        [false, false, true, true],
      );
    }
    for (const statuses of [["engaged", "broken"], []] as const) {
      await showStatuses(actor, statuses);
      probe.same("its icons", actor.effects.filter(() => true).length, statuses.length);
    }
  },
};
