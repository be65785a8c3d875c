import { readFileSync } from "node:fs";
import { button, expect, order, test } from "./support/table.ts";
import { actor, battleFile, person } from "./support/worlds.ts";

const d20 = (...faces) => faces.map((face) => [face, 20]);
const company = (name, leader, fields = {}) => ({
  id: name.toLowerCase(),
  name,
  leader,
  cr: 1,
  soldiers: 100,
  ...fields,
});
const celesia = (red, blue, more) => ({ ...battleFile(red, blue, more), ruleset: "celesia" });

const red = {
  general: "ada",
  characters: [person("Ada", { owner: "ann", leadership: 9 }), person("Sergeant", { leadership: 5 })],
  units: [
    company("Guard", "ada", { cr: 3, zone: ["center", 4], tactics: ["defensiveWall"] }),
    company("Levy", "sergeant", { tactics: ["defensiveWall"] }),
  ],
};
const blue = {
  general: "bram",
  characters: [
    person("Bram", { owner: "bo", leadership: 3, boons: ["flexibleTactics"] }),
    person("Sellsword", { leadership: 1, linked: {} }),
  ],
  units: [
    company("Foot", "bram", { morale: -9, zone: ["center", 5], tactics: ["cautiousCombat"], linked: {} }),
    company("Mob", "sellsword", { morale: -10, mercenary: true }),
  ],
};

/** Set `SHOTS` to a folder to keep a picture of each phase, as each user sees it. */
async function expectPhase(seats, phase) {
  for (const [user, seat] of Object.entries(seats)) {
    await expect(seat.tracker.locator("[aria-current]")).toHaveText(phase);
    if (process.env.SHOTS) await seat.page.screenshot({ path: `${process.env.SHOTS}/${phase}-${user}.png` });
  }
}

test("v13: a GM and two opposed players fight a Celesia battle through every phase, to a rout and the aftermath", async ({
  table,
}) => {
  const sit = await table({ generation: 13, battle: celesia(red, blue) });
  const seats = { gm: await sit("gm"), ann: await sit("ann"), bo: await sit("bo") };
  const { gm, ann, bo } = seats;
  const pageOf = (seat) => seat.page.locator("body").innerHTML();

  await test.step("choices are sealed until both armies are ready", async () => {
    await button(ann.next, "Order several").click();
    await ann.pick("Guard");
    await ann.pick("Levy");
    await expect(ann.side).toContainText("2 units");
    await order(ann.side, "Tactic: Defensive Wall").click();
    await button(ann.side, "Done").click();
    await expect(ann.tile("Levy")).toContainText("Defensive Wall");
    await bo.give("Foot", "Tactic: Cautious Combat");
    await bo.give("Blue", "Boon: Flexible Tactics");
    await button(ann.next, "Red ready").click();
    await expect(button(ann.next, "Red ready")).toHaveAttribute("aria-pressed", "true");
    await expect(bo.next).toContainText("Red ready");
    await ann.select("Guard");
    await expect(order(ann.side, "Tactic: Full Defense")).toHaveAccessibleDescription(/marked ready/);
    await expectPhase(seats, "Tactical");
    expect(await pageOf(bo)).not.toMatch(/Defensive Wall|defensiveWall/);
    expect(await pageOf(ann)).not.toMatch(/Cautious Combat|Flexible/);
    await gm.loadDice(...d20(10, 9));
    await button(bo.next, "Blue ready").click();
  });

  await test.step("the loser shows its strategy, and the winner answers and spies", async () => {
    await expect(ann.cards.last()).toContainText("Red won the initiative, with one edge.");
    await expect(ann.tracker).toContainText("Strategy: Unseen");
    await bo.select("Blue");
    await expectPhase(seats, "Strategy");
    await bo.give("Blue", "Standard");
    await ann.give("Red", "Aggressive");
    await expectPhase(seats, "Action");
    await ann.give("Red", "Spy", "Foot");
    await expect(ann.tile("Foot")).toContainText("Cautious Combat");
    await expect(ann.tile("Mob")).toContainText("Tactic unseen");
  });

  await test.step("the armies take turns", async () => {
    await ann.tile("Guard").dragTo(ann.zone("Center 5"));
    await expect(bo.next).toContainText("Guard can act once more.");
    await gm.loadDice(...d20(2, 5));
    await ann.give("Guard", "Melee", "Foot");
    await expect(ann.cards.last()).toContainText(
      /Defensive Wall −4\s+16\s+16 against DV 12: a hit on Foot\.\s+Foot Pending casualties \+5/,
    );
    await expect(bo.cards.last()).toContainText(/Guard Melee attack\s+Bonus \+14\s+16/);
    await bo.give("Foot", "Melee", "Guard");
    await expect(bo.next).toContainText("can act once more");
    await expectPhase(seats, "Action");
    expect(await pageOf(bo)).not.toMatch(/Defensive Wall|defensiveWall/);
    await bo.give("Foot", "End turn");
    await ann.give("Levy", "End turn");
    await gm.give("Mob", "End turn");
  });

  await test.step("a leader spreads the damage, with a preview", async () => {
    await gm.loadDice(...d20(17));
    await bo.give("Foot", "Take casualties");
    await button(bo.prompt, "Spread the damage").click();
    await bo.fill({ "Section 1 (5 left)": 5, "Section 2 (5 left)": 1 });
    await expect(bo.form).toContainText("A split must add up to the 5 casualties.");
    await button(bo.form, "Resolve").click();
    await expect(bo.form.getByRole("alert")).toContainText("must add up");
    await bo.fill({ "Section 2 (5 left)": 0 });
    await expect(bo.form.getByRole("img", { name: /^Sections of Foot: empty, 5 hit points/ })).toBeVisible();
    await expectPhase(seats, "Casualties");
    await bo.fill({}, "Resolve");
    await button(gm.next, "Settle").click();
    await expect(bo.tile("Foot")).toContainText("Morale −10");
  });

  await test.step("players make their own rout checks, and the GM the rest", async () => {
    await gm.loadDice(...d20(2), [1, 4], ...d20(1, 20, 20, 2), [4, 4], ...d20(20));
    await button(gm.next, "Resolve rout checks").click();
    await expect(ann.cards.last()).toContainText("Mob disbanded.");
    await expectPhase(seats, "Rout");
    const panel = await ann.openPanel("Ada");
    await button(panel, "Order several").click();
    await button(panel, "All of Red").click();
    await expect(order(panel, "Rout check")).toHaveCount(1);
    if (process.env.SHOTS) await ann.page.screenshot({ path: `${process.env.SHOTS}/Several-ann.png` });
    await button(panel, "Resolve rout checks").click();
    await expect(bo.next).toContainText("One unit must make its rout check. Still to roll: Bo (Foot).");
    await bo.give("Foot", "Rout check");
    await expect(gm.cards.last()).toContainText(/Foot: now Fatigued.*Foot broke into a rout\.\s+Victory for Red\./s);
  });

  await test.step("the aftermath", async () => {
    await gm.closeChronicle();
    await gm.loadDice([40, 100]);
    await button(gm.next, "Roll the leaders' fates").click();
    await button(gm.next, "Aftermath").click();
    const beaten = gm.aftermath.getByRole("region", { name: "Blue" });
    await expect(beaten).toContainText(
      /Foot\s*Routed\s*−10\s*1\/4\s*25\/100.*costs their nation nothing.*Sellsword\s*Killed/s,
    );
    if (process.env.SHOTS) await gm.page.screenshot({ path: `${process.env.SHOTS}/Aftermath-gm.png` });
    await button(gm.aftermath, "Apply to actors").click();
    await gm.fill({}, "Apply");
    expect(await gm.actorData("Foot", "system")).toMatchObject({ soldiers: 75, morale: -10 });
    await button(beaten, "Next battle").click();
    await button(gm.page, "Draft the next battle").click();
    await expect(gm.setup.locator(".battleline-roster-name")).toHaveText([/Foot.*CR\s1\s·\s75/s]);
  });
});

const opening = [
  { order: "initiative", dice: [10, 9] },
  { order: "strategy", army: "blue", strategy: "standard" },
  { order: "strategy", army: "red", strategy: "standard" },
];

test("ten units a side fit the window, and their casualties and rout checks take one click and one card each @exact", async ({
  table,
}) => {
  const mirror = JSON.parse(readFileSync("tests/cases/mirror-celesia.json", "utf8"));
  const [reds, blues] = mirror.setup.armies.map(({ units }) => units.map(({ id }) => id));
  const turns = reds.flatMap((unit, index) => [
    { order: "done", unit },
    { order: "done", unit: blues[index] },
  ]);
  const harm = [...reds, ...blues].map((unit) => ({ order: "adjust", unit, pending: 3 }));
  const spying = { order: "spy", target: blues[0] };
  const battle = {
    ...mirror,
    log: [{ order: "initiative", dice: [15, 9] }, ...opening.slice(1), spying, ...harm, ...turns],
  };
  const sit = await table({ battle, settings: { playersRoll: true } });
  const gm = await sit("gm");
  await gm.expectWholeField(20);
  if (process.env.SHOTS) await gm.page.screenshot({ path: `${process.env.SHOTS}/Mirror-gm.png` });

  await gm.loadDice(...d20(...Array.from({ length: 40 }, () => 19)));
  // The next button answers while the card of the last is still on its way.
  await gm.page.evaluate(() => {
    const create = ChatMessage.create.bind(ChatMessage);
    const released = new Promise((resolve) => (window.releaseCards = resolve));
    ChatMessage.create = (...given) => released.then(() => create(...given));
  });
  await button(gm.next, "Resolve casualties").click();
  await button(gm.next, "Resolve rout checks").click();
  await gm.page.evaluate(() => releaseCards());
  await expect(gm.tracker.locator(".battleline-round")).toHaveText("Round 2");
  await expect(gm.cards).toHaveCount(2);
  await expect(gm.cards.last().locator(".battleline-step")).toHaveCount(20);
  await expect(gm.cards.last().locator(".battleline-roll:visible")).toHaveCount(0);
});

test("a GM makes a Celesia battle with their own tactic, a unit actor and a host leader, and the file carries that tactic", async ({
  table,
}) => {
  const ada = actor("Ada", { system: { abilities: { cha: { mod: 3 } } } });
  const gm = await (await table({ system: { id: "pf1", sheets: 1 }, actors: [ada] }))("gm");
  await gm.sidebar("Settings");
  await button(gm.page, "Edit tactics, boons and abilities").click();
  const rules = gm.page.locator("#battleline-house-rules");
  await button(rules, "New Tactic").click();
  await gm.fill({ Name: "Boar's Snout", "Add a change…": "Melee", Amount: 1 }, "Save");
  await gm.closeWindow(rules);

  await gm.sidebar("Actors");
  await button(gm.page, "Create Unit").click();
  await gm.fill({ "Rule set": "Celesia" }, "Create");
  const sheet = gm.page.locator(".battleline-unit-sheet");
  await sheet.getByText("Tactics known").click();
  await gm.page.keyboard.type("boar");
  await sheet.getByLabel("Boar's Snout").check();
  await sheet.getByLabel("Range (zones)").fill("2");
  await sheet.getByLabel("Range (zones)").blur();
  await expect(sheet.locator(".battleline-sum")).toHaveText([
    /5 UCR\s+CR \+1\s+Size of 100 \+4/,
    /5 Sections\s+Base \+1\s+Leadership \+4/,
    /4 MV\s+UCR \+5\s+Lead \+4\s+Missing sections −5/,
    /4 RV/,
    /14 DV\s+Base \+10/,
  ]);
  if (process.env.SHOTS) await gm.page.screenshot({ path: `${process.env.SHOTS}/Sheet-gm.png` });
  await gm.closeWindow(sheet);

  await gm.page.keyboard.press("b");
  await button(gm.list, "New battle").click();
  await gm.fill({ Name: "Test", "Rule set": "Celesia" }, "Create");
  const [attacker, defender] = ["Attacker", "Defender"].map((name) => gm.setup.getByRole("region", { name }));
  await gm.actorEntry("New Unit").dragTo(attacker.locator(".battleline-dropzone"));
  await button(defender, "Add a unit").click();
  await expect(defender).toContainText("Leader of Foot");
  await gm.actorEntry("Ada").dragTo(defender.locator("img"));
  await expect(gm.form.getByLabel("Leadership")).toHaveValue("3");
  await gm.form.getByText("Boons known").click();
  await gm.fill({ Loyalty: true }, "Save");
  await expect(gm.setup.getByRole("status")).toContainText("a general is needed");
  await attacker.getByLabel("General").selectOption("Leader of New Unit");
  await defender.getByLabel("General").selectOption("Ada");
  await attacker.getByLabel("Zone").selectOption("Left 4");
  await expect(gm.setup.getByRole("status")).toContainText("saved as you go");
  if (process.env.SHOTS) await gm.page.screenshot({ path: `${process.env.SHOTS}/Setup-gm.png` });
  const tactics = [{ id: "boar-s-snout", name: "Boar's Snout", mv: 2, dv: -1 }];
  await gm.setting("celesiaEffects", JSON.stringify({ tactics, boons: [{ id: "unused" }] }));
  await button(gm.setup, "Start the battle").click();

  await gm.give("New Unit", "Tactic: Boar's Snout");
  await expect(gm.side).toContainText(/MV 12\s+RV 4\s+DV 10/);
  await gm.adjust("Foot", { Zone: "Left 4", Fatigue: "Fatigued" });
  await expect(gm.zone("Left 4").locator(".battleline-tile")).toHaveCount(2);
  const [file] = await Promise.all([gm.page.waitForEvent("download"), gm.tool("Export")]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).options).toMatchObject({
    tactics: [{ id: "boar-s-snout", mv: 2, dv: -1 }],
    boons: [],
  });
});

test("a Celesia reinforcement brings its own leader, and the GM heals it", async ({ table }) => {
  const gm = await (await table({ battle: celesia(red, blue) }))("gm");
  await gm.tool("Reinforcements");
  const army = gm.setup.getByRole("region", { name: "Blue" });
  await army.getByLabel("Name").fill("Latecomers");
  await button(army, "Add a unit").click();
  await button(army, "Send them in").click();
  await expect(gm.zone("Center 6")).toContainText("Latecomers");
  for (const given of opening) await gm.api("giveOrder", given);

  await gm.give("Latecomers", "Heal");
  await gm.fill({ Healing: 4 }, "Resolve");
  await expect(gm.cards.last()).toContainText("Healing waiting for Latecomers: 4.");
});
