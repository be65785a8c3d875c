import { readFileSync } from "node:fs";
import { expect, test } from "./support/table.ts";

const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

test("the examples of docs/api.md run as macros", async ({ table }) => {
  const gm = await (await table())("gm");
  await gm.page.evaluate(() => {
    window.played = [];
    window.Audio = class {
      constructor(path) {
        this.play = () => window.played.push(path);
      }
    };
  });
  await gm.loadDice(5, 5, 6, 5);
  // The last one is run again, since it promises not to double its sounds.
  for (const code of [...examples, examples.at(-1)]) await gm.page.evaluate(`(async () => {${code}})()`);
  await expect(gm.cards.last()).toContainText("knights against foot");

  const { morale } = (await gm.api("getState")).units.foot;
  await gm.api("giveOrder", { order: "adjust", unit: "foot", morale: -morale });
  await expect(gm.page.locator(".chat-message").getByText("foot breaks!")).toHaveCount(1);
  const drums = () => gm.page.evaluate(() => window.played.filter((path) => path.includes("drums")));
  await expect.poll(drums).toEqual(["worlds/my-world/drums.ogg"]);
});
