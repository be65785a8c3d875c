// Makes and deletes the tokens of units that a scenario brings on.
import * as v from "valibot";
import { valueAt } from "../../engine/value-at.ts";
import { planArrivals } from "../../plans/scene/arrivals.ts";
import type { Battle } from "../../referee/battle.ts";
import { allTokens, linkOf, unitOfToken } from "../hosts/tokens.ts";

const ServedSchema = v.fallback(v.array(v.string()), []);
const servedOn = (scene: Scene, { id }: Battle) =>
  v.parse(ServedSchema, valueAt(scene, `flags.battleline.served.${id}`));

export async function syncArrivals(battle: Battle): Promise<void> {
  const beside = allTokens().findLast((token) => unitOfToken(token, battle) !== undefined);
  const before = game.scenes.contents.flatMap((scene) => servedOn(scene, battle));
  const tokens = allTokens().map((token) => ({ token, link: linkOf(token) }));
  const { coming, going, served } = planArrivals(battle, tokens, before);
  for (const { token } of going) await token.delete();
  if (beside && coming.length > 0) await (await import("./tokens.ts")).placeArrivals(battle, coming, beside);
  for (const scene of game.scenes.contents) {
    const kept = scene === beside?.parent ? served : [];
    const changes: object = { flags: { battleline: { served: { [battle.id]: kept } } } };
    if (servedOn(scene, battle).join() !== kept.join()) await scene.update(changes);
  }
}
