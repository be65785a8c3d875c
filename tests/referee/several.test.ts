import { expect, test } from "vitest";
import { groupDeskOf, planGroupOrder } from "../../src/present/orders/group.ts";
import { choresOf } from "../../src/present/status/round-controls.ts";
import { Selection } from "../../src/present/orders/selection.ts";
import { battleFile, person, seated, troops } from "../support/simulated-table.ts";

const plan = (seat, names, id, target?, options?) => {
  const aim = target && seat.seen.handleOf(seat.ref(target));
  return planGroupOrder(
    seat.seen,
    names.map((name) => seat.ref(name)),
    { id, target: aim },
    options,
  );
};
const played = ({ battle }) => battle.log.played.map(({ order }) => `${order.order} ${order.unit}`);

const own = { owner: "ann" };
const crusade = battleFile(
  [
    troops("Guard", own),
    troops("Levy", own),
    troops("Rear", { ...own, section: "support" }),
    troops("Bows", { ...own, type: "ranged" }),
  ],
  [troops("Foot"), troops("Slings", { type: "ranged", owner: "bo" })],
);
const charges = ["guard", "levy"].map((unit) => ({ order: "charge", unit, target: "foot" }));

test("a player's units take one order against one target, with their own dice, and one undo takes it back", async () => {
  const { table, gm, ann } = await seated(crusade, { settings: { playersRoll: true } });
  await ann.order("Rear", "Move", "Center");
  const { orders, leftOut } = plan(ann, ["Guard", "Rear", "Levy"], "charge", "Foot");
  expect([orders, leftOut]).toEqual([charges, expect.stringMatching(/^Rear was left out\. .*acted/)]);
  table.loadDice(5, 5, 5, 5);
  await ann.does({ kind: "sweep", orders });
  await ann.roll();
  await ann.roll();
  expect(played(table)).toEqual(["move rear", "charge guard", "charge levy"]);
  await gm.undo();
  expect(played(table)).toEqual(["move rear"]);
});

test("units that are left out for a like reason are named together, and it is given once", async () => {
  const { ann } = await seated(crusade);
  for (const name of ["Guard", "Levy"]) await ann.order(name, "Move", "Left wing");
  expect(plan(ann, ["Guard", "Levy"], "charge", "Foot").leftOut).toMatch(
    /^Guard and Levy were left out\. Guard [^.]*\. So it is with the rest\.$/,
  );
});

test("an order that is no longer open, or not the sender's, is left out with its reason", async () => {
  const { table, gm, ann } = await seated(crusade);
  const stale = ann.battle;
  await gm.order("Guard", "Move", "Left wing");
  const orders = [...charges, { order: "charge", unit: "foot", target: "guard" }];
  expect(await ann.ask({ kind: "sweep", orders }, stale)).toBeUndefined();
  expect(played(table)).toEqual(["move guard", "charge levy"]);
  expect(ann.told).toEqual([expect.stringMatching(/Guard.*acted/), expect.stringContaining("not yours")]);
  expect(await ann.ask({ kind: "sweep", orders }, stale)).toMatch(/acted/);
});

test("the enemy is still asked what a single order would ask", async () => {
  const { ann, bo } = await seated(crusade);
  const orders = [{ order: "shoot", unit: "bows", target: "slings" }, charges[0]];
  await ann.does({ kind: "sweep", orders });
  expect(bo.status.prompt.question).toBeDefined();
});

test("where orders are declared first, each unit's is declared, in the place of its earlier one", async () => {
  const { table, ann } = await seated(crusade, { settings: { declareFirst: true } });
  await ann.order("Guard", "Move", "Left wing");
  await ann.does({ kind: "sweep", orders: charges });
  expect([played(table), table.battle.declarations.map(({ order }) => order)]).toEqual([[], charges]);
});

test("a click with Shift gathers a user's own units, and so does a plain one after Order several", async () => {
  const { ann } = await seated(crusade);
  const { seen } = ann;
  const selection = new Selection();
  const click = (name, adds = false) => selection.pick(seen, seen.handleOf(ann.ref(name)), { adds });
  const names = () => selection.group?.map((unit) => seen.name(unit));
  for (const name of ["Guard", "Levy", "Foot", "Bows", "Levy"]) click(name, true);
  expect(names()).toEqual(["Guard", "Bows"]);
  click("Levy");
  expect([names(), selection.piece.id]).toEqual([undefined, "levy"]);
  selection.toggleGroup(seen);
  click("Guard");
  expect(names()).toEqual(["Levy", "Guard"]);
  click("Red");
  const { title, members } = groupDeskOf(seen, selection.group, {});
  expect([title, members[0].name]).toEqual(["4 units", "All my units in Red"]);
});

const company = (name) => ({
  id: name.toLowerCase(),
  name,
  leader: `${name.toLowerCase()}-leader`,
  cr: 1,
  soldiers: 100,
});
const host = (names, owner?) => ({
  general: company(names[0]).leader,
  characters: names.map((name, index) =>
    person(`${name}'s Leader`, { id: company(name).leader, leadership: 5, owner: index === 0 ? owner : undefined }),
  ),
  units: names.map(company),
});
const opening = [
  { order: "initiative", dice: [10, 9] },
  ...["blue", "red"].map((army) => ({ order: "strategy", army, strategy: "standard" })),
];
const celesia = (log) => ({
  ...battleFile(host(["Guard", "Levy"], "ann"), host(["Foot", "Mob"]), { log: [...opening, ...log] }),
  ruleset: "celesia",
});

test("in Celesia one order goes to the units in the sequence of their turns, and to none out of turn", async () => {
  const { table, gm, ann } = await seated(celesia([]));
  expect(plan(ann, ["Guard", "Levy"], "done")).toEqual({
    orders: [{ order: "done", unit: "guard" }],
    leftOut: expect.stringMatching(/^Levy was left out\. .*Blue/),
  });
  await ann.does({ kind: "sweep", orders: ["guard", "levy"].map((unit) => ({ order: "done", unit })) });
  expect([played(table).slice(3), ann.told]).toEqual([["done guard"], [expect.stringMatching(/Levy.*Blue/)]]);
  await gm.does({ kind: "sweep", orders: plan(gm, ["Levy", "Foot", "Mob"], "done").orders });
  expect(played(table).slice(4)).toEqual(["done foot", "done levy", "done mob"]);
});

test("a group that is left over gives way to the army whose strategy is awaited", async () => {
  const { gm, ann } = await seated({ ...celesia([]), log: [] });
  const selection = new Selection();
  selection.toggleGroup(ann.seen);
  await gm.does({ kind: "give", order: { order: "initiative", dice: [9, 10] } });
  selection.follow(ann.seen);
  expect([selection.group, selection.piece]).toEqual([undefined, { kind: "army", id: "red" }]);
  expect(ann.seen.say("celesia.report.initiative", { army: "Blue", count: 0 })).toContain("too little for an edge");
});

test("a player rolls all their checks with one press, and the header says who still owes one", async () => {
  const units = ["guard", "foot", "levy", "mob"];
  const log = [
    ...units.map((unit) => ({ order: "adjust", unit, pending: 3 })),
    ...units.map((unit) => ({ order: "done", unit })),
  ];
  const { table, gm, ann, bo } = await seated(celesia(log), { settings: { playersRoll: true } });
  const doChore = (seat) => seat.does({ kind: "sweep", orders: choresOf(seat.seen)[0].orders });
  table.loadDice(...Array.from({ length: 8 }, () => 20));
  expect(gm.header).toContain("Still to roll: Ann (Guard and Levy) and the GM (Foot and Mob).");
  expect(choresOf(bo.seen)).toEqual([]);
  await doChore(gm);
  expect(gm.header).toContain("Still to roll: Ann (Guard and Levy).");
  await doChore(ann);
  await doChore(gm);
  await doChore(ann);
  expect(ann.header).toContain("Still to roll: the GM (Foot and Mob).");
  await doChore(gm);
  expect([table.battle.state.round, gm.told, ann.told]).toEqual([2, [], []]);
});
