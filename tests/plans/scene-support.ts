// Battles and scenes as the plans for tokens see them.
import { replay } from "../../src/engine/replay.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import { playedRecord } from "../../src/files/record.ts";
import { Battlefield } from "../../src/plans/scene/battlefield.ts";
import { planScenes } from "../../src/plans/scene/characters.ts";
import { planPlaces } from "../../src/plans/scene/deploy.ts";
import { newMapFor, plotsOn } from "../../src/plans/scene/layout.ts";
import { JUST_JOINED } from "../../src/plans/scene/sync.ts";
import { Battle } from "../../src/referee/battle.ts";

/** An entry's key depends only on its place in the log, so fewer steps are the same battle after an undo. */
export function battleFrom({ ruleset, plan, start }, steps, prefix = "key") {
  let count = -steps.length;
  return new Battle(
    "battle",
    "Test Battle",
    playedRecord(ruleset, plan, { start, steps }, () => `${prefix}${++count}`),
  );
}

/** The battle of a file after these orders. */
export function battleAfter(json, log = [], prefix?) {
  const file = readBattle({ ...json, log });
  const { steps, refused } = replay(file.ruleset, file.start, file.log);
  if (refused) throw new Error(`A test's order was refused: ${JSON.stringify(refused)}`);
  return battleFrom(file, steps, prefix);
}

/** Ann owns the actor `Actor.anns`. */
export const tableWith = (settings = {}, battleId = "battle") => ({
  users: [
    { id: "gm", name: "Gamemaster", isGM: true, active: true },
    { id: "ann", name: "Ann", isGM: false, active: true },
  ],
  settings,
  battleId,
  owns: (user, actor) => user === "ann" && actor === "Actor.anns",
});

/** A new scene with a rule set's field on it. */
export function groundFor(display) {
  const { width, height, grid } = newMapFor(display);
  const measures = { size: grid.size, sceneX: 600, sceneY: 400, sceneWidth: width, sceneHeight: height };
  const regions = plotsOn(measures, display).map(({ id, box }) => ({
    ruleset: display.rules.id,
    zone: id,
    contains: ({ x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
  }));
  return { ...measures, regions, labels: [] };
}

export const tokenFor = (unit, more = {}) => ({
  uuid: unit,
  name: "Token",
  x: 0,
  y: 0,
  width: 1,
  height: 1,
  hidden: false,
  veiled: false,
  img: "own.png",
  tint: "#ffeeee",
  followed: JUST_JOINED,
  link: { battle: "battle", unit, token: unit },
  actor: { uuid: `${unit}.Actor`, isToken: true, gauge: {}, statuses: [], owners: [], borrowers: [] },
  ...more,
});

/** `isMade` is false for a token that was on the scene before. */
export const tokenOfCharacter = ({ id, actor }, isMade = true) =>
  tokenFor(`of ${id}`, {
    ...(isMade ? { width: 0.5, height: 0.5, namesOnHover: false } : { actor: undefined }),
    isMade,
    link: undefined,
    character: { battle: "battle", character: id, token: `of ${id}`, actor },
  });

/** A scene on which a battle has been deployed, and which makes a plan's writes as Foundry would. */
export class Stage {
  constructor(battle, sizeOf = (_index) => 1) {
    this.ground = groundFor(battle.display);
    this.field = new Battlefield(this.ground, battle.display);
    const waiting = battle.state.units.map(({ id }, index) =>
      tokenFor(id, { unit: id, width: sizeOf(index), height: sizeOf(index) }),
    );
    this.tokens = planPlaces(battle, this.field, waiting, []);
  }

  token(uuid) {
    return this.tokens.find((one) => one.uuid === uuid);
  }

  zoneOf(uuid) {
    return this.field.zoneOf(this.token(uuid));
  }

  plan(battle, table = tableWith()) {
    return planScenes(battle, table, [this]);
  }

  write(writes) {
    for (const { uuid, token, actor } of writes) {
      const { actor: held } = Object.assign(this.token(uuid), token);
      const { lendTo = [], recallFrom = [], ...plain } = actor;
      const after = (ids) => [...ids.filter((id) => !recallFrom.includes(id)), ...lendTo];
      if (held) Object.assign(held, plain, { owners: after(held.owners), borrowers: after(held.borrowers) });
    }
    return this;
  }

  sync(battle, table?) {
    return this.write(this.plan(battle, table));
  }
}
