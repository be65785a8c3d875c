import { button, expect, GENERATIONS, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const red = { general: "duke", characters: [person("Duke", { owner: "ann" })], units: [troops("Guard")] };
const battle = battleFile(red, [troops("Mob")]);

test("a player rolls from a card, gives the favor from one, takes an order back, and types a roll", async ({
  table,
}) => {
  const sit = await table({ battle, settings: { acceptChatRolls: true } });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.loadDice(9, 2, 10, 5);
  await button(ann.next, "Command the Army").click();
  await button(ann.cards, "Roll d10").click();
  await button(ann.cards, "Guard").click();
  await expect(gm.tile("Guard").getByRole("img", { name: "Favored: +1" })).toBeVisible();
  await expect(ann.cards.locator("[data-action=acceptInvitation]")).toHaveCount(0);
  expect(await gm.page.evaluate(() => game.messages.contents[0].rolls.map(({ total }) => total))).toEqual([9, 2]);

  await ann.give("Guard", "Charge", "Mob");
  await button(ann.prompt, "Cancel").click();
  await expect(gm.notifications).toContainText("Ann called an order off.");
  await ann.give("Guard", "Charge", "Mob");
  await expect(ann.prompt).toContainText("/r 1d10");
  await gm.say("/r 1d10");
  await ann.say("/r 2d10kh");
  await expect(ann.notifications).toContainText("Roll one plain die");
  await ann.page.getByLabel("Roll mode").selectOption("Self Roll");
  await ann.say("/r 1d10");
  await expect(ann.notifications).toContainText(/self roll/i);
  await ann.page.getByLabel("Roll mode").selectOption("Public Roll");
  await ann.loadDice(9);
  await ann.say("/r 1d10+30");
  await expect(gm.cards.last()).toContainText(/9\s+Guard Command.*12\s+5\s+Mob/s);
});

for (const generation of GENERATIONS) {
  test(`v${generation}: cards honour the GM's roll mode`, async ({ table }) => {
    const gm = await (await table({ generation, battle }))("gm");
    for (const mode of ["Private GM Roll", "Blind GM Roll", "Self Roll", "Public Roll"]) {
      await gm.page.getByLabel("Roll mode").selectOption(mode);
      await gm.api("giveOrder", { order: "commandArmy" });
      await gm.api("undo");
    }
    expect(
      await gm.page.evaluate(() => game.messages.contents.map(({ _source }) => [_source.whisper, _source.blind])),
    ).toEqual([
      [["gm", "assistant"], false],
      [["gm", "assistant"], true],
      [["gm"], false],
      [[], false],
    ]);
    await expect(gm.cards).toHaveCount(4);
  });
}

/** Like Dice So Nice, it hides a message with rolls until its dice land, which here is when the test says so. */
function diceSoNice() {
  const landed = new Promise((resolve) => (window.landDice = resolve));
  game.dice3d = { waitFor3DAnimationByMessageID: () => landed };
  Hooks.on("renderChatMessageHTML", (message, element) => {
    element.hidden = message._dice3danimating = message.rolls.length > 0;
    void landed.then(() => (element.hidden = false));
  });
}

test("with Dice So Nice, neither card nor tracker shows the result before the dice land", async ({ table }) => {
  const sit = await table({ battle, fixture: diceSoNice });
  const [gm, ann] = [await sit("gm"), await sit("ann")];
  await gm.skipOpening();
  await gm.loadDice(9, 5);
  await ann.api("giveOrder", { order: "charge", unit: "guard", target: "mob" });
  for (const seat of [gm, ann]) await expect(seat.cards).toContainText("8 → 4");
  for (const seat of [gm, ann]) {
    await button(seat.side, "Log").click();
    await expect(seat.side).toContainText("No order has been given yet.");
    await expect(seat.cards).toBeHidden();
    await expect(seat.morale("Mob")).toContainText("8/8");
    await seat.page.evaluate(() => window.landDice());
    await expect(seat.morale("Mob")).toContainText("4/8");
  }
});

/** It animates the rolls that an update adds to a message, and hides nothing of it. */
function diceSoNiceOnUpdates() {
  const landed = new Promise((resolve) => (window.landDice = resolve));
  game.dice3d = { waitFor3DAnimationByMessageID: () => landed };
  Hooks.on("updateChatMessage", (message, changes) => (message._dice3danimating = "rolls" in changes));
}

test("a card grows once the added dice have landed, and keeps the end of the chat log in sight @exact", async ({
  table,
}) => {
  const army = (id) => ({
    general: `${id}-leader`,
    characters: [{ id: `${id}-leader`, leadership: 1 }],
    units: [{ id, leader: `${id}-leader`, cr: 1, soldiers: 100 }],
  });
  const log = [
    { order: "initiative", dice: [10, 9] },
    ...["blue", "red"].map((id) => ({ order: "strategy", army: id, strategy: "standard" })),
    ...["a", "b"].map((unit) => ({ order: "done", unit })),
    { order: "settle" },
  ];
  const file = { ...battleFile(army("a"), army("b"), { log }), ruleset: "celesia" };
  const gm = await (await table({ battle: file, fixture: diceSoNiceOnUpdates }))("gm");
  await gm.page.evaluate(() => ChatMessage.create({ content: "<p>Talk</p>".repeat(60) }));
  await gm.loadDice([18, 20], [19, 20]);
  for (const unit of ["a", "b"]) await gm.api("giveOrder", { order: "rout", unit });
  expect(await gm.page.evaluate(() => game.messages.contents[1].rolls.map(({ total }) => total))).toEqual([18, 19]);
  const sentences = gm.cards.locator(".battleline-sentence");
  await expect(sentences).toHaveText(["A held together."]);
  await gm.page.evaluate(() => window.landDice());
  await expect(sentences).toHaveText(["A held together.", "B held together."]);
  await expect(gm.cards.locator(".battleline-note").last()).toBeInViewport({ ratio: 1 });
});
