// What Battleline assumes of scenes, Regions and tokens.
import { iconPath } from "../../displays/art.ts";
import { DISPLAYS } from "../../displays/index.ts";
import { valueAt } from "../../engine/value-at.ts";
import { unitToken } from "../../files/troops.ts";
import { actorAt, updateActor } from "../hosts/lookup.ts";
import { players } from "../hosts/table.ts";
import { footprintOf } from "../hosts/tokens.ts";
import { Battlefield } from "../scene/battlefield.ts";
import { layOn } from "../scene/lay.ts";
import { updateTokens } from "../scene/links.ts";
import { showStatuses } from "../scene/statuses.ts";
import { temporaryUnit } from "./documents.ts";
import { type Checks, type Probe, TEMPORARY } from "./probe.ts";

const temporaryScene = async (probe: Probe) =>
  probe.temporary(
    await Scene.create({ name: TEMPORARY, width: 2400, height: 2400, grid: { size: 100 }, navigation: false }),
  );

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
      const field = new Battlefield(scene, display);
      const size = { x: 0, y: 0, width: 1, height: 1 };
      for (const { id } of display.field.rows.flatMap(({ zones }) => zones)) {
        probe.same("the Region of a place in it", field.zoneOf({ ...size, ...field.placeIn(id, size, 0, []) }), id);
      }
    }
  },

  async tokenMoves(probe) {
    const token = await tokenOn(probe, await temporaryScene(probe));
    const [before, after] = [probe.listen("preUpdateToken"), probe.listen("updateToken")];
    await updateTokens([{ token, changes: { x: 1200, y: 900, hidden: true } }]);
    probe.same("its place", [footprintOf(token).x, footprintOf(token).y, token.hidden], [1200, 900, true]);
    for (const calls of [before, after]) {
      const [, changes, options] = probe.present(
        "the hook",
        calls.find(([moved]) => moved === token),
      );
      probe.same("the hook's change", valueAt(probe.present("changes", changes), "x"), 1200);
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
      await updateActor(actor, { [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
      probe.same(
        "a player owns it and not the base",
        [actor, base].map((one) => one.testUserPermission(player, "OWNER")),
        [true, false],
      );
    }
    for (const statuses of [["engaged", "broken"], []] as const) {
      await showStatuses(actor, statuses);
      probe.same("its icons", actor.effects.filter(() => true).length, statuses.length);
    }
  },
};
