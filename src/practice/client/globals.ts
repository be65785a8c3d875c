// Foundry's globals: all that a module can reach of the practice table.
import Handlebars from "handlebars";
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
  journal,
  JournalEntry,
  Macro,
  macros,
  messages,
  type SheetClass,
  statusConfig,
  users,
} from "./documents.ts";
import { escapeHTML, getDragEventData, saveDataToFile } from "./dom.ts";
import { Folder, folders } from "./folders.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { Hooks } from "./hooks.ts";
import { keybindings } from "./keybindings.ts";
import { fromUuid, fromUuidSync } from "./lookup.ts";
import { CompendiumCollection, packs } from "./packs.ts";
import { Scene, scenes } from "./scenes.ts";
import { settings } from "./settings.ts";
import { ActorSheetV2 } from "./sheets.ts";
import { strict } from "./strict.ts";
import { i18n, loadTemplates, renderTemplate } from "./templates.ts";
import { DELETION } from "./token-actor.ts";
import { canvas } from "./ui/canvas.ts";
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

/** The Forge serves a module's scripts from another origin, and a browser starts no worker from there. */
class SameOriginWorker extends Worker {
  constructor(script: string | URL, options?: WorkerOptions) {
    if (!String(script).startsWith("blob:"))
      throw new DOMException(`${String(script)} is of another origin.`, "SecurityError");
    super(script, options);
  }
}

export function installGlobals(manifest: { id: string; version: string; socket?: boolean }): void {
  const moduleSocket = {
    on: (channel: string, listener: (...parts: unknown[]) => void) => void socket.on(channel, listener),
    off: (channel: string, listener: (...parts: unknown[]) => void) => void socket.off(channel, listener),
    emit: (channel: string, data: unknown) => {
      if (manifest.socket) socket.emit(channel, data);
    },
  };
  const game = strictTree("game", {
    release: { generation: welcome.generation },
    version: `${welcome.generation} (practice table)`,
    system: { id: welcome.world.system.id, version: "stand-in" },
    modules: new Map([[manifest.id, { id: manifest.id, version: manifest.version, active: true }]]),
    socket: moduleSocket,
    i18n,
    settings,
    keybindings,
    packs,
    dice3d: undefined,
  });
  const foundry = strictTree("foundry", {
    abstract: { TypeDataModel },
    data: { fields },
    documents: { collections: { Actors: { registerSheet }, CompendiumCollection } },
    utils: { escapeHTML, expandObject, getProperty, randomID, saveDataToFile },
    applications: {
      api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
      sheets: { ActorSheetV2 },
      handlebars: { loadTemplates, renderTemplate },
      ux: { TextEditor: { implementation: { getDragEventData } } },
    },
  });
  Object.assign(globalThis, {
    game,
    foundry,
    Actor,
    ChatMessage,
    Folder,
    Handlebars,
    JournalEntry,
    Macro,
    Roll,
    Scene,
    fromUuid,
    fromUuidSync,
  });
  Object.assign(globalThis, {
    Hooks: strict("Hooks", Hooks),
    CONFIG: strict(
      "CONFIG",
      Object.assign(statusConfig, {
        Actor: strict("CONFIG.Actor", actorConfig),
        Dice: strict("CONFIG.Dice", diceConfig),
      }),
    ),
    Worker: SameOriginWorker,
    ...(welcome.generation >= 14 && { _del: DELETION }),
    CONST: strictTree("CONST", {
      DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
      REGION_VISIBILITY: { ALWAYS: 2 },
      TOKEN_DISPLAY_MODES: { NONE: 0, OWNER_HOVER: 20, HOVER: 30, ALWAYS: 50 },
      TOKEN_DISPOSITIONS: { HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    }),
    ui: strictTree("ui", { notifications }),
    canvas: strict("canvas", canvas),
  });

  // Documents do not exist until `setup`, so reaching for them earlier throws.
  Hooks.once("setup", () => {
    const documents = Object.entries({ users, actors, journal, folders, macros, messages, scenes }).map(
      ([name, collection]) => [name, strict(`game.${name}`, collection)] as const,
    );
    Object.assign(game, Object.fromEntries(documents), { user: currentUser() });
  });
}
