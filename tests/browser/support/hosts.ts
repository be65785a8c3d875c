// Stand-ins for game systems: a character as each stores one, and what each does that a module must survive.

const base64 = (name) => Buffer.from(name).toString("base64");
const keyed = (items) => Object.fromEntries(items.map((item) => [base64(item.name), item]));
const attribute = (label, value) => ({ label, value, dtype: "Number" });
const skillItem = (name, sides) => ({ name, type: "skill", system: { die: { sides, modifier: 0 } } });

export const HOSTS = {
  "fate-core-official": {
    sheets: 2,
    character: {
      type: "fate-core-official",
      system: {
        skills: keyed([
          { name: "Command", rank: 4 },
          { name: "Fight", rank: 3 },
          { name: "Notice", rank: 0 },
          { name: "Sorcery", rank: 0 },
        ]),
        tracks: keyed([
          { name: "Physical Stress", enabled: true, boxes: 2, box_values: [false, false, true, false] },
          { name: "Mental Stress", enabled: true, boxes: 2, box_values: [false, false, false] },
        ]),
        details: { fatePoints: { current: 2, refresh: 3, boosts: 0 } },
      },
    },
    /** It writes to the total of any roll that it adopts, and reads any token's actor, without looking whether there is one. */
    fixture: () => {
      Hooks.on("renderChatMessageHTML", (message, element) => {
        if (message.rolls.length > 0) element.querySelector(".dice-total").textContent = "Good";
      });
      Hooks.on("renderTokenHUD", (hud, element) => (element.dataset.actorType = hud.object.document.actor.type));
    },
  },

  pf1: {
    sheets: 1,
    character: {
      system: {
        abilities: { cha: { value: 16, mod: 3 } },
        attributes: { hp: { value: 30, max: 30 }, bab: { total: 4 } },
        skills: { per: { rank: 2 } },
      },
    },
  },

  dnd5e: {
    sheets: 2,
    character: {
      system: {
        abilities: { cha: { value: 14 } },
        attributes: { hp: { value: 30, max: 30 } },
        skills: { prc: { value: 1, ability: "wis" } },
      },
    },
    /**
     * It replaces the tables of data models and of statuses, sets cards' buttons in capitals, takes a new effect for any
     * status with the same `_id`, and derives its modifiers.
     */
    fixture: () => {
      Hooks.once("init", () => (CONFIG.Actor.dataModels = {}));
      Hooks.once("i18nInit", () => (CONFIG.statusEffects = []));
      document.head.append(
        Object.assign(document.createElement("style"), {
          textContent: "@layer system { .dnd5e2 button { text-transform: uppercase } }",
        }),
      );
      Hooks.on("renderChatMessageHTML", (_message, element) => element.classList.add("dnd5e2"));
      window.createEffect = ({ _id }) => {
        if (CONFIG.statusEffects.some((status) => status._id === _id)) throw new Error("It is taken for a condition.");
        return true;
      };
      const derive = () => {
        for (const { system } of game.actors.filter(({ type }) => type === "character")) {
          system.abilities.cha.mod = Math.floor((system.abilities.cha.value - 10) / 2);
          system.attributes.prof = 3;
          system.skills.prc.total = 4;
        }
      };
      for (const hook of ["ready", "updateActor"]) Hooks.on(hook, derive);
    },
  },

  swade: {
    sheets: 2,
    character: {
      system: {
        attributes: { spirit: { die: { sides: 8 } }, vigor: { die: { sides: 10 } } },
        wounds: { value: 1, max: 3 },
        bennies: { value: 3 },
        wildcard: true,
      },
      items: [skillItem("Battle", 8), skillItem("Fighting", 12), skillItem("Notice", 4)],
    },
  },

  worldbuilding: {
    sheets: 1,
    character: {
      system: {
        health: { value: 10, min: 0, max: 10 },
        power: { value: 5, min: 0, max: 5 },
        attributes: {
          cmd: attribute("Command", "2"),
          perception: attribute("", ""),
          war: { combat: attribute("", 1), sorcery: attribute("", 3) },
        },
        groups: { war: { key: "war", label: "War" } },
      },
    },
  },
};

/** On v14 it keeps the statuses as a plain object keyed by id. */
export function pf2e() {
  if (game.release.generation >= 14) CONFIG.statusEffects = {};
  Hooks.on("preCreateActor", ({ type }) => !type.includes("."));
}

/** A system made from Boilerplate, with its global `.grid`, which like wfrp4e replaces the statuses late and throws on a module's actor. */
export function homebrew() {
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: "@layer system { .grid { grid-column: span 2 } }" }),
  );
  Hooks.once("ready", () => (CONFIG.statusEffects = []));
  Actor.createDocuments = () => Promise.reject(new Error("system.getBonus is not a function"));
}

/** It animates nothing, and so never says that a message's dice have landed. */
export function olderDiceSoNice() {
  game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
}

/** Several fixtures as one. */
export const together = (...fixtures) => `() => { ${fixtures.map((fixture) => `(${fixture})();`).join(" ")} }`;
