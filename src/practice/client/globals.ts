// Foundry's globals: all that a module can reach of the practice table.
import { expandObject, getProperty, randomID } from "../objects.ts";
import { OWNERSHIP } from "../protocol.ts";
import { ApplicationV2 } from "./application.ts";
import { socket, welcome } from "./connection.ts";
import { fields, TypeDataModel } from "./data-model.ts";
import { DialogV2 } from "./dialog.ts";
import { diceConfig, Roll } from "./dice.ts";
import {
  Actor,
  actorConfig,
  actors,
  ChatMessage,
  currentUser,
  fromUuidSync,
  journal,
  JournalEntry,
  Macro,
  macros,
  messages,
  type SheetClass,
  users,
} from "./documents.ts";
import { escapeHTML, getDragEventData, saveDataToFile } from "./dom.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { Hooks } from "./hooks.ts";
import { keybindings } from "./keybindings.ts";
import { settings } from "./settings.ts";
import { ActorSheetV2 } from "./sheets.ts";
import { strict } from "./strict.ts";
import { i18n, loadTemplates, renderTemplate } from "./templates.ts";
import { notifications } from "./ui/notifications.ts";

/** Makes an object and the plain objects inside it strict. */
function strictTree(name: string, tree: object): object {
  const branches = Object.entries(tree).map(([key, value]: [string, unknown]) => {
    const isPlain = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
    return [key, isPlain ? strictTree(`${name}.${key}`, value) : value] as const;
  });
  return strict(name, Object.fromEntries(branches));
}

function registerSheet(_scope: string, Sheet: SheetClass, { types }: { types: string[] }): void {
  for (const type of types) actorConfig.sheetClasses[type] = Sheet;
}

export function installGlobals(manifest: { id: string; socket?: boolean }): void {
  const moduleSocket = {
    on: (channel: string, listener: (...parts: unknown[]) => void) => void socket.on(channel, listener),
    emit: (channel: string, data: unknown) => {
      if (manifest.socket) socket.emit(channel, data);
    },
  };
  const game = strictTree("game", {
    release: { generation: welcome.generation },
    system: { id: welcome.world.system.id },
    modules: new Map([[manifest.id, { id: manifest.id, active: true }]]),
    socket: moduleSocket,
    i18n,
    settings,
    keybindings,
    dice3d: undefined,
  });
  const foundry = strictTree("foundry", {
    abstract: { TypeDataModel },
    data: { fields },
    documents: { collections: { Actors: { registerSheet } } },
    utils: { escapeHTML, expandObject, getProperty, randomID, saveDataToFile },
    applications: {
      api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
      sheets: { ActorSheetV2 },
      handlebars: { loadTemplates, renderTemplate },
      ux: { TextEditor: { implementation: { getDragEventData } } },
    },
  });
  Object.assign(globalThis, { game, foundry, Actor, ChatMessage, JournalEntry, Macro, Roll, fromUuidSync });
  Object.assign(globalThis, {
    Hooks: strict("Hooks", Hooks),
    CONFIG: strict("CONFIG", { Actor: strict("CONFIG.Actor", actorConfig), Dice: strict("CONFIG.Dice", diceConfig) }),
    CONST: strictTree("CONST", { DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP }),
    ui: strictTree("ui", { notifications }),
    fromUuid: (uuid: string) => Promise.resolve(fromUuidSync(uuid)),
  });

  // Documents do not exist until `setup`, so reaching for them earlier throws.
  Hooks.once("setup", () => {
    const documents = Object.entries({ users, actors, journal, macros, messages }).map(
      ([name, collection]) => [name, strict(`game.${name}`, collection)] as const,
    );
    Object.assign(game, Object.fromEntries(documents), { user: currentUser() });
  });
}
