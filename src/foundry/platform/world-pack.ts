import { Fault, phrase } from "../../engine/phrase.ts";

export const findWorldPack = (name: string) => game.packs.get(`world.${name}`);

/** A compendium of the world's own, made if it is not there, and unlocked. */
export async function worldPack(type: "Actor" | "JournalEntry", name: string, label: string) {
  const { CompendiumCollection } = foundry.documents.collections;
  const ownership = { PLAYER: "NONE", ASSISTANT: "OWNER" };
  const metadata = { type, name, label, ownership };
  if (!findWorldPack(name)) await CompendiumCollection.createCompendium(metadata);
  const pack = findWorldPack(name);
  if (!pack) throw new Fault(phrase("error.notSaved"));
  if (pack.locked) await pack.configure({ locked: false });
  return pack;
}
