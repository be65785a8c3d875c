import { button, expect, GENERATIONS, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const bows = (name, owner) => troops(name, { type: "ranged", owner });
const battle = battleFile(
  [troops("Guard", { owner: "ann" }), bows("Bows", "ann")],
  [troops("Foot", { owner: "bo" }), bows("Slings", "bo"), troops("Mob")],
);

async function seated(table, settings, more = {}) {
  const sit = await table({ battle, settings, ...more });
  const seats = { gm: await sit("gm"), ann: await sit("ann"), bo: await sit("bo") };
  await seats.gm.skipOpening();
  return seats;
}

const totals = (seat) => seat.cards.last().locator(".battleline-total");

test("each player rolls their own die, from chat or the tracker, while other orders queue and reloads lose nothing", async ({
  table,
}) => {
  const { gm, ann, bo } = await seated(table, { playersRoll: true });
  await ann.give("Guard", "Charge", "Foot");
  await expect(gm.prompt).toContainText("Waiting for Ann and Bo");
  await bo.give("Slings", "Move", "Left wing");
  await expect(gm.prompt).toContainText(/Then:\s+Move: Slings to Left wing/);

  await gm.loadDice(8);
  await button(ann.cards, "Roll d10").click();
  await expect(gm.prompt).toContainText("Waiting for Bo");
  await expect(button(ann.page, "Cancel")).toHaveCount(0);
  await gm.reload();
  await bo.reload();
  await gm.loadDice(5);
  await button(bo.prompt, "Roll d10").click();
  await expect(ann.cards).toHaveText([/Charge: Guard against Foot.*8 → 5/s, /Move: Slings/]);
  expect(await gm.page.evaluate(() => game.messages.contents[0].rolls.map(({ total }) => total))).toEqual([8, 5]);
});

test("a player may take an order back until a die is rolled, and the GM may cancel or roll for anyone", async ({
  table,
}) => {
  const { gm, ann, bo } = await seated(table, { playersRoll: true });
  await ann.give("Guard", "Charge", "Foot");
  await expect(button(bo.prompt, "Roll d10")).toBeVisible();
  await expect(button(bo.prompt, "Cancel")).toHaveCount(0);
  await button(ann.prompt, "Cancel").click();
  await expect(gm.prompt).toHaveCount(0);

  await gm.loadDice(2, 9, 5);
  await ann.give("Guard", "Charge", "Foot");
  await button(ann.prompt, "Roll d10").click();
  await expect(gm.prompt).toContainText("Rolled");
  const [{ id: job }] = JSON.parse((await gm.record()).queue);
  expect(await ann.request({ kind: "cancel", job })).toBe("authority.dieRolled");
  expect(await ann.request({ kind: "roll", job, place: 0 })).toBe("authority.rolled");
  expect(await ann.request({ kind: "roll", job, place: 1 })).toBe("authority.notYourDie");
  await button(gm.prompt, "Cancel").click();
  await expect(ann.notifications).toContainText("The GM cancelled your order.");
  await expect(ann.cards).toHaveCount(0);

  await ann.give("Guard", "Charge", "Mob");
  await button(gm.prompt, "Roll d10").click();
  await expect(totals(ann)).toHaveText(["11", "7"]);
});

test("a roll in chat answers only when it is that player's one plain die, and only with the setting", async ({
  table,
}) => {
  const { gm, ann, bo } = await seated(table, { playersRoll: true });
  await ann.give("Guard", "Charge", "Mob");
  await expect(gm.prompt).toContainText("Waiting for Ann");
  await ann.say("/r 1d10");
  await expect(gm.page.locator(".dice-roll")).toHaveCount(1);
  await gm.setting("acceptChatRolls");
  await bo.say("/r 1d10");
  await gm.say("/r 1d10");
  for (const formula of ["1d20", "2d10kh", "1d10kh", "1d10+1d4", "7"]) await ann.say(`/r ${formula}`);

  await gm.loadDice(5);
  await ann.loadDice(9);
  await ann.say("/r 1d10+30");
  await expect(gm.cards.last()).toContainText(/9\s+Guard Command\s+Skill \+2\s+11\s+5\s+Mob/);
});

test("return fire is asked of the target's owner, in chat too, and the GM can answer for them", async ({ table }) => {
  const { gm, ann, bo } = await seated(table, {});
  await gm.loadDice(4, 6, 5, 5);
  await ann.give("Bows", "Shoot", "Slings");
  await expect(gm.prompt).toContainText("Waiting for Bo");
  const [{ id: job }] = JSON.parse((await gm.record()).queue);
  expect(await ann.request({ kind: "answer", job, option: null })).toBe("authority.notYourChoice");
  await button(bo.cards, "Return fire").click();
  await expect(ann.morale("Bows")).toContainText("6/8");

  await gm.endRound();
  await gm.skipOpening();
  await ann.give("Bows", "Shoot", "Slings");
  await button(gm.prompt, "Hold fire").click();
  await expect(ann.morale("Slings")).toContainText("7/8");
});

test("one player's refusal to counter leaves the choice to another's sorcerer", async ({ table }) => {
  const red = {
    characters: [person("Wren", { owner: "ann", sorcery: 1 }), person("Lark", { owner: "bo", sorcery: 1 })],
    units: [troops("Guard")],
  };
  const blue = { characters: [person("Crone", { sorcery: 2 })], units: [troops("Foot")] };
  const { gm, ann, bo } = await seated(table, {}, { battle: battleFile(red, blue) });
  await gm.give("Crone", "Cast: hex", "Guard");
  await button(ann.prompt, "No counter-spell").click();
  await expect(gm.prompt).toContainText("Waiting for Bo");
  await button(bo.prompt, "Lark counters").click();
  await expect(gm.cards).toHaveText([/Lark countered the spell\./]);
});

test("the army's favor is offered on the card to the general's owner alone", async ({ table }) => {
  const red = {
    general: "duke",
    characters: [person("Duke", { owner: "ann" })],
    units: [troops("Guard"), troops("Levy", { owner: "bo" })],
  };
  const sit = await table({ battle: battleFile(red, [troops("Foot")]) });
  const [gm, ann, bo] = [await sit("gm"), await sit("ann"), await sit("bo")];
  await gm.loadDice(9, 2);
  await button(ann.next, "Command the Army").click();
  await expect(bo.cards).toContainText("Red won the roll");
  await expect(bo.cards.locator("[data-action=acceptInvitation]")).toHaveCount(0);
  await button(ann.cards, "Levy").click();
  await expect(bo.tile("Levy").getByRole("img", { name: "Favored: +1" })).toBeVisible();
  await expect(ann.cards.locator("[data-action=acceptInvitation]")).toHaveCount(0);
});

for (const generation of GENERATIONS) {
  test(`v${generation}: cards honour the GM's roll mode, and the log keeps private dice private`, async ({ table }) => {
    const sit = await table({ generation, battle });
    const [gm, ann] = [await sit("gm"), await sit("ann")];
    await gm.skipOpening();
    for (const mode of ["Private GM Roll", "Blind GM Roll", "Self Roll", "Public Roll"]) {
      await gm.page.getByLabel("Roll mode").selectOption(mode);
      await gm.loadDice(6, 5);
      await ann.give("Guard", "Charge", "Mob");
      await expect(ann.morale("Mob")).toContainText("7/8");
      await ann.pick("Guard");
      await expect(ann.side.locator(".battleline-step")).toContainText("8 → 7");
      await expect(ann.side.locator(".battleline-die")).toHaveCount(mode === "Public Roll" ? 2 : 0);
      await button(gm.tracker, "Undo").click();
      await expect(ann.morale("Mob")).toContainText("8/8");
    }
    expect(
      await gm.page.evaluate(() => game.messages.contents.map(({ _source }) => [_source.whisper, _source.blind])),
    ).toEqual([
      [["gm", "assistant"], false],
      [["gm", "assistant"], true],
      [["gm"], false],
      [[], false],
    ]);
    await expect(ann.cards).toHaveCount(1);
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
  await ann.give("Guard", "Charge", "Mob");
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
