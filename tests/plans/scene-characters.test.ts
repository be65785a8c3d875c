import { expect, test } from "vitest";
import { characterRef, unitRef } from "../../src/engine/phrase.ts";
import { meaningOfDrop } from "../../src/plans/scene/character-drop.ts";
import { planCharactersRelease, undeployedCharacters } from "../../src/plans/scene/characters.ts";
import mirror from "../cases/mirror-celesia.json";
import { battleFile, unit } from "../support/battles.ts";
import { perspective, recordOfFile } from "../support/perspectives.ts";
import { battleAfter, Stage, tableWith, tokenOfCharacter } from "./scene-support.ts";

const json = battleFile(
  {
    characters: [{ id: "ada", actor: "Actor.anns" }, { id: "bo" }, { id: "cy" }],
    units: [unit("swords", { commander: "bo", heroes: ["ada"] }), unit("horse", { section: "left" })],
  },
  { characters: [{ id: "gunner" }], units: [unit("spears"), unit("guns", { type: "artillery", commander: "gunner" })] },
);
const after = (...log) => battleAfter(json, log);
const atStart = after();
const MOVE = { order: "move", unit: "swords", to: "right" };
const down = (character) => ({ order: "adjust", character, down: true });

/** Ada's token is one that the GM made. */
function staged(table?) {
  const stage = new Stage(atStart);
  stage.tokens.push(...atStart.state.characters.map((one) => tokenOfCharacter(one, one.id !== "ada")));
  return stage.sync(atStart, table);
}

function touches(stage, character, unitId) {
  const [one, other] = [stage.token(`of ${character}`), stage.token(unitId)];
  const apart = (axis) => Math.max(other[axis] - one[axis] - one.width * 100, one[axis] - other[axis] - 100);
  return Math.max(apart("x"), apart("y")) === 0;
}

test("each of Crusade's characters gets one token, and of Celesia's leaders only the generals do", () => {
  expect(undeployedCharacters(after(down("cy")), [staged().token("of ada").character])).toEqual(["bo", "gunner"]);
  const battle = battleAfter(mirror);
  expect(undeployedCharacters(battle, [])).toEqual(battle.state.armies.map(({ general }) => general));
});

test("characters keep with their unit when it moves or is arranged, and go to one that they join", () => {
  const stage = staged();
  expect(stage.zoneOf("of cy")).toBe("attackerSupport");
  const moved = after(MOVE, { order: "join", character: "cy", unit: "horse" });
  stage.sync(moved).token("swords").y += 100;
  stage.sync(moved);
  const kept = [touches(stage, "ada", "swords"), touches(stage, "bo", "swords"), touches(stage, "cy", "horse")];
  expect([stage.zoneOf("of ada"), ...kept]).toEqual(["right", true, true, true]);
  stage.token("of bo").x -= 200;
  expect(stage.plan(moved)).toEqual([]);
});

test("a character's token gives away neither a hidden unit nor a secret name", () => {
  const stage = staged(tableWith({ hideEnemyNames: true }));
  const gunner = stage.token("of gunner");
  expect(gunner).toMatchObject({ hidden: true, namesOnHover: false, img: expect.stringContaining("barbute") });
  stage.token("swords").hidden = true;
  stage.sync(after({ order: "adjust", unit: "guns", section: "center" }));
  expect(gunner).toMatchObject({ hidden: false, namesOnHover: true, img: "own.png" });
  expect(stage.token("of bo").hidden).toBe(true);
});

test("the fallen are marked, and have their own look again after an undo", () => {
  const stage = staged().sync(after(down("ada"), down("bo")));
  const looks = () => ["of ada", "of bo"].map((id) => stage.token(id)).map(({ img, tint }) => `${img} ${tint}`);
  expect(looks()).toEqual(["own.png #8c2a2a", expect.stringContaining("status-broken")]);
  stage.sync(atStart);
  expect(looks()).toEqual(["own.png #ffeeee", "own.png #ffeeee"]);
});

test.each([
  ["is over", (stage) => stage.sync(after(MOVE, down("ada"), { order: "end" }))],
  ["is off the table", (stage) => stage.sync(after(MOVE, down("ada")), tableWith({}, "another"))],
  ["is deleted", (stage) => stage.write(planCharactersRelease([stage.token("of ada")]))],
])("a token that the GM made is as it was once the battle %s", (_name, leave) => {
  const stage = staged();
  const { x, y, name, img, tint, hidden } = stage.token("of ada");
  stage.token("swords").hidden = true;
  expect(leave(stage.sync(after(down("ada")))).token("of ada")).toMatchObject({ x, y, name, img, tint, hidden });
});

test("the token of a character whose arrival is undone waits out of sight", () => {
  const arrived = after({ order: "arrive", army: "red", characters: [{ id: "dee" }] });
  const stage = staged();
  stage.tokens.push(tokenOfCharacter(arrived.state.characters.at(-1)));
  const hiddenIn = (battle) => stage.sync(battle).token("of dee").hidden;
  expect([arrived, atStart, arrived].map(hiddenIn)).toEqual([false, true, false]);
});

test("a drop means the order for that place, or nothing, or is refused with a reason", () => {
  const engaged = { ...json, log: [{ order: "charge", unit: "swords", target: "spears", dice: [5, 5] }] };
  const seen = perspective(recordOfFile(engaged), { holds: ["ada", "bo", "cy"].map(characterRef) });
  const meaning = (character, zone, onto?) => {
    const meant = meaningOfDrop(seen, character, { zone, onto });
    return meant && (meant.orders[0] ? [meant.orders[0].choice.order.order, meant.isPlain] : seen.say(meant.whyNot));
  };
  expect([meaning("ada", "center"), meaning("ada", "center", "swords"), meaning("cy", "left")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(meaning("cy", "left", "horse")).toEqual(["join", true]);
  expect(meaning("ada", "right")).toEqual(["leave", false]);
  expect(meaning("ada", "center", "spears")).toEqual(["heroFight", false]);
  expect(meaning("bo", "right")).toContain("bo keeps with swords");
  expect(seen.has(unitRef("guns")) || meaning("cy", "defenderSupport", "guns")).toBeUndefined();
});
