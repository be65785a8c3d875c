// Keeps the tokens of a unit actor called what it is. A token that was given a name of its own keeps it.
import { valueAt } from "../../engine/value-at.ts";
import { isUnitActor } from "../platform/registries.ts";

async function renameTokens(actor: Actor, formerName: string): Promise<void> {
  const isIts = (token: TokenDocument) => (actor.token ? token === actor.token : token._source.actorId === actor.id);
  for (const scene of game.scenes.contents) {
    const renamed = scene.tokens.contents
      .filter((token) => isIts(token) && token.name.replace(/ \d+$/, "") === formerName.replace(/ \d+$/, ""))
      .filter(({ name }) => name.startsWith(formerName))
      .map(({ id, name }) => ({ _id: id, name: actor.name + name.slice(formerName.length) }));
    if (renamed.length > 0) await scene.updateEmbeddedDocuments("Token", renamed);
  }
}

/** `launch` starts work that nothing waits for. */
export function followUnitNames(launch: (work: () => unknown) => void): void {
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    const { name } = changes;
    if (!isUnitActor(actor) || typeof name !== "string" || name === actor.name) return;
    Object.assign(options, { battleline: { formerName: actor.name } });
    if (!actor.isToken && valueAt(actor._source, "prototypeToken.name") === actor.name)
      changes.prototypeToken = Object.assign({ name }, changes.prototypeToken);
  });
  Hooks.on("updateActor", (actor, _changes, options) => {
    const formerName = valueAt(options, "battleline.formerName");
    if (typeof formerName === "string" && !actor.pack && game.user.isActiveGM)
      launch(() => renameTokens(actor, formerName));
  });
}
