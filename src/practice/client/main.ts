// Starts the page as Foundry would: the manifest, the module's own files, then the start-up hooks in their order.
import * as v from "valibot";
import { DOCUMENT_NAMES } from "../protocol.ts";
import { incoming, markStarted, welcome } from "./connection.ts";
import { actorConfig, online, users } from "./documents.ts";
import { make } from "./dom.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { startKeybindings } from "./keybindings.ts";
import { collections } from "./lookup.ts";
import { addPack, PackSchema } from "./packs.ts";
import { PlainSheetV1, PlainSheetV2 } from "./sheets.ts";
import { addTranslations, fetchFile } from "./templates.ts";
import { drawInterface } from "./ui/interface.ts";

const Manifest = v.object({
  id: v.literal(welcome.moduleId),
  title: v.string(),
  version: v.string(),
  compatibility: v.object({
    minimum: v.pipe(
      v.string(),
      v.check((minimum) => Number.parseInt(minimum) <= welcome.generation),
    ),
  }),
  esmodules: v.array(v.string()),
  styles: v.array(v.string()),
  languages: v.array(v.object({ lang: v.string(), name: v.string(), path: v.string() })),
  documentTypes: v.object({ Actor: v.record(v.string(), v.unknown()) }),
  packs: v.array(PackSchema),
  socket: v.optional(v.boolean()),
});

const inModule = (path: string) => `modules/${welcome.moduleId}/${path}`;
const jsonAt = async (path: string): Promise<unknown> => (await fetchFile(inModule(path))).json();

function followPresence(now: string[]): void {
  for (const user of users.contents) {
    const connected = now.includes(user.id);
    if (connected === user.active) continue;
    if (connected) online.add(user.id);
    else online.delete(user.id);
    Hooks.callAll("userConnected", user, connected);
  }
}

const manifest = v.parse(Manifest, await jsonAt("module.json"));
installGlobals(manifest);
actorConfig.sheetClasses.base = welcome.world.system.sheets === 1 ? PlainSheetV1 : PlainSheetV2;
for (const type of Object.keys(manifest.documentTypes.Actor)) actorConfig.moduleTypes.add(`${manifest.id}.${type}`);
for (const metadata of manifest.packs) addPack(manifest.id, metadata);

// A test's stand-in for a game system or another module registers its hooks on this event.
dispatchEvent(new Event("practice-globals"));

const imports = manifest.styles.map((path) => `@import "${inModule(path)}" layer(modules);`);
await new Promise((onload) => document.head.append(make("style", { onload }, imports.join("\n"))));
for (const path of manifest.esmodules) await import(/* @vite-ignore */ new URL(inModule(path), location.href).href);

Hooks.callAll("init");
startKeybindings();
for (const { lang, path } of manifest.languages) if (lang === "en") addTranslations(await jsonAt(path));
Hooks.callAll("i18nInit");

for (const name of DOCUMENT_NAMES) for (const source of welcome.world.documents[name]) collections[name].add(source);
Hooks.callAll("setup");
drawInterface();

incoming.modified = (operation, user) => collections[operation.type].receive(operation, user);
incoming.online = followPresence;
markStarted();
Hooks.callAll("ready");
document.body.classList.add("ready");
