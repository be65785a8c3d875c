import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

const red = { characters: [person("Ada", { owner: "ann" })], units: [troops("Guard")] };
const scenario = {
  briefing: "The gate must fall before dawn.",
  lastRound: 3,
  events: [{ id: "dawn", name: "Dawn", orders: [{ order: "score", army: "blue", points: 1 }] }],
  deeds: [
    {
      id: "gate",
      name: "Open the gate",
      army: "red",
      difficulty: 7,
      success: [{ order: "score", army: "red", points: 2 }],
    },
  ],
};

test("a player is briefed and does a deed, and the GM directs the story", async ({ table }) => {
  const sit = await table({ battle: { ...battleFile(red, [troops("Foot")]), scenario } });
  const [gm, ann] = await Promise.all([sit("gm"), sit("ann")]);
  const story = ({ page }) => page.locator(".battleline-story-window");

  await expect(story(ann)).toContainText("The gate must fall before dawn.");
  await ann.reload();
  await ann.select("Ada");
  await button(ann.side, "Volunteer").click();
  await expect(story(ann)).toHaveCount(0);

  await button(gm.tracker, "Accept…").click();
  await gm.fill({ Modifier: 2 }, "Begin");
  await gm.loadDice(5);
  await button(ann.prompt, "Roll d10").click();
  await expect(ann.cards.last()).toContainText("Ada succeeds at “Open the gate”.");

  await gm.select("Guard");
  await button(gm.side, "More").click();
  await button(gm.side, "Award points…").click();
  await button(gm.page, "Carry out").click();
  await button(gm.tracker, "Scenario").click();
  await button(story(gm), "Fire now").click();
  await button(gm.page, "Yes").click();
  await expect(ann.tracker.locator(".battleline-strip")).toContainText(/3 rounds left\s+Red 3\s+Blue 1/);
});
