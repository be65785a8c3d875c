import { expect, test } from "vitest";
import { roundEndOf } from "../../src/present/tracker/round-end.ts";
import { battleFile, seated, troops } from "../support/simulated-table.ts";

const battle = battleFile(
  [troops("Guard", { owner: "ann" }), troops("Levy", { owner: "ann" })],
  [troops("Foot", { owner: "bo" }), troops("Mob")],
);
const declaring = { settings: { declareFirst: true } };
const rows = (seat) => seat.status.declarations.rows;
const declared = (seat) => rows(seat).map(({ headline }) => headline);
const all = (kind, gm) => gm.ask({ kind, ids: rows(gm).map(({ id }) => id) });
const [GUARD, LEVY, FOOT] = ["Charge: Guard against Foot", "Move: Levy to Left wing", "Charge: Foot against Guard"];

async function withThreeDeclared(options = declaring) {
  const seats = await seated(battle, options);
  await seats.ann.order("Guard", "Charge", "Foot");
  await seats.ann.order("Levy", "Move", "Left wing");
  await seats.bo.order("Foot", "Charge", "Guard");
  for (const seat of [seats.ann, seats.bo]) seat.told.length = 0;
  return seats;
}

test("a declared order shows in the list and on the tile, to its own army and the GM, until it is revealed", async () => {
  const { gm, ann, bo } = await withThreeDeclared();
  expect([gm, ann, bo].map(declared)).toEqual([[GUARD, LEVY, FOOT], [GUARD, LEVY], [FOOT]]);
  const marksOfGuard = () => [gm, ann, bo].map((seat) => seat.piece("Guard").marks.map(({ label }) => label));
  expect(marksOfGuard()).toEqual([[`Declared. ${GUARD}.`], [`Declared. ${GUARD}.`], []]);
  expect(await bo.give({ order: "move", unit: "foot", to: "left" })).toContain("Orders are declared first");
  await gm.does({ kind: "reveal", ids: [rows(gm)[0].id] });
  expect([declared(bo), marksOfGuard()[2].length]).toEqual([[GUARD, FOOT], 1]);
  await all("reveal", gm);
  expect(declared(bo)).toHaveLength(3);
});

test("a unit has one declaration, and a revealed one can be neither changed nor withdrawn", async () => {
  const { gm, ann } = await withThreeDeclared();
  await ann.order("Guard", "Charge", "Mob");
  expect(declared(ann)).toEqual(["Charge: Guard against Mob", LEVY]);
  expect(ann.told).toEqual([expect.stringContaining(`It takes the place of ${GUARD}`)]);
  await all("reveal", gm);
  await expect(ann.order("Guard", "Charge", "Foot")).rejects.toThrow("has been revealed");
  expect(await ann.ask({ kind: "withdraw", id: rows(ann)[0].id })).toContain("has been revealed");
  expect(rows(ann).map(({ mayWithdraw }) => mayWithdraw)).toEqual([false, false, false]);
});

test("a retried Resolve earlier moves a declaration once, even at a new writer", async () => {
  const { table, gm, assistant } = await withThreeDeclared({ ...declaring, users: ["gm", "assistant", "ann", "bo"] });
  assistant.spoil("hold", "request");
  await assistant.does({ kind: "reorder", id: rows(gm)[2].id, by: -1 });
  gm.reload();
  await table.settle();
  assistant.letThrough();
  await table.settle();
  expect(declared(gm)).toEqual([GUARD, FOOT, LEVY]);
});

test("a player is told when the GM edits or withdraws their order", async () => {
  const { table, gm, ann } = await withThreeDeclared();
  const [guard, levy] = table.battle.declarations;
  await gm.does({ kind: "rewrite", id: guard.id, order: { ...guard.order, modifier: 2 } });
  await gm.does({ kind: "rewrite", id: levy.id, order: { ...levy.order, to: "right" } });
  await gm.does({ kind: "withdraw", id: guard.id });
  expect(ann.told).toEqual([
    `The GM changed the modifiers of your declared order. ${GUARD}.`,
    `The GM changed your declared order. It was ${LEVY}. It is now Move: Levy to Right wing.`,
    `The GM withdrew your declared order. ${GUARD}.`,
  ]);
});

test("orders are resolved only after the opening, and one that can no longer be carried out goes back", async () => {
  const { table, gm, ann, bo } = await withThreeDeclared({ ...declaring, opening: true });
  expect(await all("resolve", gm)).toBe("Roll or skip the round's opening first.");
  await gm.does({ kind: "skipOpening" });
  table.loadDice(5, 5);
  await all("resolve", gm);
  const reason = "Foot cannot do that while engaged.";
  expect(bo.told).toEqual([`Your order was not carried out. ${FOOT}. ${reason}`]);
  expect([rows(bo), rows(ann)]).toMatchObject([[{ returned: reason }], []]);
  await bo.order("Foot", "Move", "Left wing");
  expect(declared(gm)).toEqual(["Move: Foot to Left wing"]);
});

test("when Resolve all stops at a die, nobody reads the enemy's next orders, or cancels their own", async () => {
  const { gm, ann, bo } = await withThreeDeclared({ settings: { declareFirst: true, playersRoll: true } });
  await all("resolve", gm);
  expect([ann, bo].map(({ status }) => status.prompt.queued)).toMatchObject([
    [{ headline: LEVY, mayCancel: false }],
    [{ headline: FOOT, mayCancel: false }],
  ]);
  expect([bo.header, ...bo.cards].join()).not.toContain("Levy");
  for (const { job } of [ann.status.prompt, ...ann.status.prompt.queued])
    expect(await ann.ask({ kind: "cancel", job })).toContain("only the GM can cancel");
});

test("a declared order of a unit that an undo has taken away goes back, and the others are resolved", async () => {
  const log = [{ order: "reinforce", army: "red", units: [troops("Late")] }];
  const { gm, ann } = await seated({ ...battle, log }, declaring);
  await gm.does({ kind: "hand", piece: gm.ref("Late"), user: "ann" });
  for (const unit of ["Late", "Guard"]) await ann.order(unit, "Move", "Left wing");
  await gm.undo();
  expect(ann.piece("Guard").marks).toHaveLength(1);
  await all("resolve", gm);
  expect([ann.piece("Guard").zone, ann.told.at(-1)]).toEqual(["left", expect.stringContaining("was not carried out")]);
});

test("the GM is warned of what the round's end drops, its owners are told, and an undo brings it back", async () => {
  const { gm, ann, bo } = await withThreeDeclared();
  await ann.does({ kind: "withdraw", id: rows(ann)[0].id });
  await gm.does({ kind: "declare", order: { order: "charge", unit: "mob", target: "levy" } });
  expect(roundEndOf(gm.seen).unresolved).toEqual([LEVY, FOOT, "Charge: Mob against Levy"]);
  await gm.give({ order: "endRound" });
  const reason = "The round for that order has ended.";
  expect([ann.told, bo.told]).toEqual([LEVY, FOOT].map((one) => [`Your order was not carried out. ${one}. ${reason}`]));
  expect(rows(ann)).toMatchObject([{ headline: LEVY, returned: reason }]);
  await gm.undo();
  expect(gm.status.declarations.count).toBe(3);
});
