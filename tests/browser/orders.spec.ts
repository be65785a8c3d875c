import { button, expect, order, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const charge = (unit, target) => ({ order: "charge", unit, target, dice: [5, 5] });

async function gmAt(table, battle) {
  const gm = await (await table({ battle }))("gm");
  await gm.skipOpening();
  return gm;
}

test("no roll comes before the round's opening, and a closed order says why", async ({ table }) => {
  const gm = await (await table({ battle: battleFile([troops("Guard")], [troops("Foot")]) }))("gm");
  await gm.select("Guard");
  await expect(order(gm.side, "Charge")).toHaveAccessibleDescription(
    "Command the Army must be rolled or skipped first.",
  );
  await expect(order(gm.side, "Fight")).toHaveAccessibleDescription("Guard must be engaged first.");
  await gm.skipOpening();
  await gm.reload();
  await gm.give("Guard", "Move", "Left wing");
  await expect(order(gm.side, "Charge")).toHaveAccessibleDescription("Guard already acted this round.");
  await expect(gm.tile("Guard").getByRole("img", { name: "Has acted" })).toBeVisible();
  await gm.endRound();
  await expect(gm.next).toContainText("Round 2 opens with Command the Army.");
});

test("dragging a tile moves it, and a drag or a target that is not allowed says why", async ({ table }) => {
  const gm = await gmAt(
    table,
    battleFile([troops("Guard", { section: "left" })], [troops("Foot"), troops("Far", { section: "right" })]),
  );
  await gm.give("Guard", "Charge");
  await gm.pick("Far");
  await expect(gm.notifications).toContainText("Guard cannot reach Right wing in one move.");
  await gm.page.keyboard.press("Escape");
  await expect(gm.tracker.locator(".battleline-is-target")).toHaveCount(0);

  await gm.tile("Far").dragTo(gm.zone("Left wing"));
  await expect(gm.notifications).toContainText("Far cannot reach Left wing in one move.");
  await gm.tile("Guard").dragTo(gm.zone("Support of Red"));
  await expect(gm.zone("Support of Red")).toContainText("Guard");
  await expect(gm.tile("Guard").getByRole("img", { name: "Hidden" })).toBeVisible();
});

test("shooting asks about return fire, and artillery bombards", async ({ table }) => {
  const red = [
    troops("Bows", { type: "ranged" }),
    troops("Slings", { type: "ranged" }),
    troops("Guns", { type: "artillery" }),
  ];
  const gm = await gmAt(table, battleFile(red, [troops("Muskets", { type: "ranged" })]));
  await gm.loadDice(5, 5, 3, 6, 5, 5);
  await gm.give("Bows", "Shoot", "Muskets");
  await button(gm.prompt, "Hold fire").click();
  await expect(gm.morale("Muskets")).toContainText("7/8");
  await gm.give("Slings", "Shoot", "Muskets");
  await button(gm.prompt, "Return fire").click();
  await expect(gm.morale("Slings")).toContainText("5/8");
  await gm.give("Guns", "Bombard", "Muskets");
  await expect(gm.cards.last()).toContainText(/7 → 4\s+Barrage −2\s+Artillery wins ties −1/);
});

test("a fire sorcerer casts in rain only by the GM's leave, and another is countered", async ({ table }) => {
  const red = {
    characters: [person("Ember", { sorcery: 3, element: "fire" }), person("Frost", { sorcery: 2 })],
    units: [troops("Guard")],
  };
  const gm = await gmAt(
    table,
    battleFile(red, { characters: [person("Crone", { sorcery: 1 })], units: [troops("Foot")] }, { weather: 6 }),
  );
  await gm.loadDice(6, 4, 8, 2);
  await gm.give("Frost", "Cast: damage", "Foot");
  await button(gm.prompt, "Crone counters").click();
  await expect(gm.cards.last()).toContainText(/Crone countered the spell\.\s+Crone Stress \+3/);

  await gm.select("Ember");
  await expect(order(gm.side, "Cast: hex")).toHaveAccessibleDescription(/needs the GM's leave/);
  await gm.give("Ember", "Cast in the rain: hex", "Foot");
  await gm.fill({ "Stress from the burn": 2 }, "Resolve");
  await expect(gm.cards.last()).toContainText(/A hex lies on Foot.*Ember Stress \+2/s);
  await expect(gm.tile("Foot").getByRole("img", { name: "Hexed: −1" })).toBeVisible();
});

test("heroes fight soldiers, hunt and duel, by the dice or as played at the table", async ({ table }) => {
  const names = ["Ash", "Birch", "Cedar", "Dell", "Elm"];
  const red = {
    characters: names.map((name) => person(name, { combat: 3, perception: 3 })),
    units: [troops("Guard", { heroes: names.map((name) => name.toLowerCase()) })],
  };
  const blue = { characters: [person("Ogre")], units: [troops("Foot", { heroes: ["ogre"] })] };
  const gm = await (await table({ battle: battleFile(red, blue, { log: [charge("guard", "foot")] }) }))("gm");
  await gm.loadDice(5, 4, 9, 9, [5, 6]);
  await gm.give("Ash", "Fight 5 soldiers", "Foot");
  await expect(gm.morale("Foot")).toContainText("8/9");
  await gm.give("Birch", "Fight 4 soldiers", "Foot");
  await expect(gm.cards.last()).toContainText(/Against 4, needs 7.*Birch Kills \+4/s);
  await gm.give("Cedar", "Record kills", "Foot");
  await gm.fill({ Kills: 11 }, "Resolve");
  await expect(gm.morale("Foot")).toContainText("6/9");

  await gm.give("Dell", "Hunt a hero");
  await gm.pick("Ogre");
  await gm.give("Dell", "Record a duel lost");
  await expect(gm.cards.last()).toContainText("Dell is down.");
  await gm.give("Elm", "Hunt a leader", "Foot");
  await gm.give("Elm", "Record a duel won");
  await expect(gm.cards.last()).toContainText(/Elm felled the commander of Foot\.\s+Foot Morale −2/);
});

test("commanders raise spirits and change places, and characters join units", async ({ table }) => {
  const red = {
    characters: [person("Ada"), person("Ben"), person("Cy")],
    units: [troops("Guard", { commander: "ada" }), troops("Levy")],
  };
  const gm = await gmAt(
    table,
    battleFile(red, [troops("Foot")], { log: [{ order: "adjust", unit: "guard", morale: -5 }] }),
  );
  await gm.select("Guard");
  await order(gm.side, "Raise Spirits").dblclick();
  await expect(gm.cards).toHaveText([/Ada Fate points −1\s+3 → 2.*Guard Morale \+2\s+2 → 4/s]);
  await gm.give("Guard", "Lead from the front");
  await gm.give("Guard", "Lead from the rear");
  await gm.give("Ben", "Join a unit", "Guard");
  await gm.give("Cy", "Take command", "Levy");
  await expect(gm.cards.locator("h4")).toHaveText([
    /Raise Spirits/,
    /from the front/,
    /from the rear/,
    /Ben joins Guard/,
    /Cy takes command of Levy/,
  ]);
  await expect(gm.tile("Levy")).toContainText("Cy");
});

test("before a roll the GM sees each modifier, adds one, swaps the skill and types real dice", async ({ table }) => {
  const red = { characters: [person("Ash", { perception: 2 })], units: [troops("Guard", { heroes: ["ash"] })] };
  const gm = await gmAt(
    table,
    battleFile(red, [troops("Foot")], { terrain: [{ name: "Mud", section: "center", chargeModifier: -1 }] }),
  );
  await gm.loadDice(4);
  await gm.give("Guard", "Charge", "Foot", { modifiers: ["Shift"] });
  await expect(gm.form).toContainText(/Guard Command\s+Skill \+2\s+Charging into Mud −1/);
  await gm.fill({ Modifier: 2, "Target's skill": 5, "d10 of Guard": 9 });
  await expect(gm.form).toContainText(/Charging into Mud −1\s+GM \+2.*Skill set by the GM \+5/s);
  await gm.fill({}, "Resolve");
  await expect(gm.cards.last().locator(".battleline-total")).toHaveText(["12", "9"]);

  await gm.side.getByLabel("Review before rolling").check();
  await gm.give("Ash", "Hunt a leader", "Foot");
  await gm.fill({ "d10 of Ash": 4, "d6 of Ash": 4 });
  await expect(gm.form).toContainText("Ash found an officer of Foot.");
  await gm.fill({}, "Resolve");
  await expect(gm.cards.last()).toContainText("Ash found an officer of Foot.");
});

test("all open engagements are fought at once, as one card and one undo, and a fight that is no longer needed is dropped", async ({
  table,
}) => {
  const log = [charge("a", "x"), { ...charge("b", "x"), flank: false }, charge("c", "y"), { order: "endRound" }];
  const gm = await gmAt(
    table,
    battleFile([troops("A"), troops("B"), troops("C")], [troops("X"), troops("Y")], { log }),
  );
  await gm.loadDice(10, 2, 5, 6);
  await button(gm.tracker, "End round").click();
  await button(gm.side, "Fight all 3 engagements").click();
  await expect(gm.cards).toHaveText([/Fight: A against X.*X broke.*Fight: C against Y/s]);
  await expect(gm.notifications).toBeEmpty();
  await button(gm.tracker, "Undo").click();
  await expect(gm.morale("X")).toContainText("8/8");
  await expect(gm.cards.locator(".battleline-is-undone")).toHaveCount(2);
});

test("a setting shortens chat to one card a round", async ({ table }) => {
  const gm = await gmAt(table, battleFile([troops("Guard")], [troops("Foot")]));
  await gm.sidebar("Settings");
  await gm.page.getByLabel("One chat card a round").check();
  await gm.sidebar("Chat");
  await gm.loadDice(7, 5);
  await gm.give("Guard", "Charge", "Foot");
  await gm.give("Foot", "Move", "Left wing");
  await expect(gm.zone("Left wing")).toContainText("Foot");
  await expect(gm.cards).toHaveCount(0);
  await gm.endRound();
  await expect(gm.cards).toHaveText([
    /Test Battle: round 1\s+Charge: Guard against Foot.*8 → 6.*Move: Foot to Left wing.*6 → 5/s,
  ]);
  await button(gm.tracker, "End the battle").click();
  await gm.fill({}, "End the battle");
  await expect(gm.cards.last()).toContainText(/round 2.*The battle is a draw\./s);
});
