import { expect, test } from "vitest";
import { unitRef } from "../../src/engine/phrase.ts";
import { Herald } from "../../src/present/banners/herald.ts";
import { battleFile, play, unit } from "../support/battles.ts";
import { perspective, recordOf } from "../support/perspectives.ts";

const FOES = ["a", "b", "c", "d", "e"];
const breaking = (id) => ({ order: "adjust", unit: id, morale: -8 });
const relief = { order: "reinforce", army: "red", units: [unit("relief")] };

/** The battle after these orders. Their entries' keys begin with `prefix`. */
function after(log, { prefix = "e", privateDice, holds } = {}) {
  const blue = FOES.map((id) => unit(id));
  const played = play(battleFile([unit("guard"), unit("levy")], blue, { log }));
  const record = recordOf({ ...played, steps: played.steps.map((step) => ({ ...step, privateDice })) });
  return perspective(JSON.parse(JSON.stringify(record).replaceAll(/(?<=")e(?=\d)/g, prefix)), { holds });
}

function hearing(seen, before = after([]), herald = new Herald("battle")) {
  const added = seen.battle.log.played.map(({ key }) => key).filter((key) => !before.battle.log.hasPlayed(key));
  herald.hear(seen.battle, added, before.battle);
  return herald;
}

function banners(herald, seen, stored = seen) {
  const banner = herald.next(seen, stored.battle);
  return banner ? [banner, ...banners(herald, seen, stored)] : [];
}
const titles = (...given) => banners(...given).map(({ title }) => title);

test("a moment waits for its dice, and is told once", () => {
  const broken = after([breaking("a")]);
  const herald = hearing(broken);
  expect(titles(herald, after([]), broken)).toEqual([]);
  expect(titles(herald, broken)).toEqual(["A unit breaks"]);
  expect([titles(herald, broken), herald.isIdle]).toEqual([[], true]);
});

test("what is undone before its turn is not told, even after a redo", () => {
  const broken = after([breaking("a")]);
  const herald = hearing(broken);
  expect([titles(herald, after([])), titles(herald, broken)]).toEqual([[], []]);
});

test("an amended order is told only for what is new, and one that is undone and given again is told again", () => {
  const first = after([breaking("a")]);
  const herald = hearing(first);
  banners(herald, first);
  const amended = after([breaking("a"), relief], { prefix: "f" });
  expect(titles(hearing(amended, first, herald), amended)).toEqual(["Relief arrives"]);
  const again = after([breaking("a")], { prefix: "g" });
  expect(titles(hearing(again, after([]), herald), again)).toEqual(["A unit breaks"]);
});

test("a private roll has a banner for the GM alone", () => {
  const told = [undefined, [unitRef("guard")]].map((holds) => {
    const seen = after([breaking("a")], { privateDice: true, holds });
    return titles(hearing(seen), seen);
  });
  expect(told).toEqual([["A unit breaks"], []]);
});

test("like moments share a banner, and no more than three banners wait", () => {
  const seen = after([...FOES.slice(1).map(breaking), relief, breaking("levy"), { order: "rally", unit: "b" }]);
  expect(titles(hearing(seen), seen)).toEqual(["Relief arrives", "A unit breaks", "Back in the fight"]);
  const rout = after(FOES.slice(1).map(breaking));
  expect(banners(hearing(rout), rout)).toMatchObject([
    { title: "4 units break", lines: ["b broke and fled the field.", "c broke and fled the field.", "And 2 more."] },
  ]);
});

test("of a whole battle fought at once, only the last blow and the end are told", () => {
  const seen = after([relief, ...FOES.map(breaking)]);
  expect(titles(hearing(seen), seen)).toEqual(["A unit breaks", "Victory"]);
});
