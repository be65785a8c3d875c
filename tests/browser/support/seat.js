// One user's browser at the practice table, driven as they would drive it.
import { expect } from "@playwright/test";

export const button = (within, name) => within.getByRole("button", { name, exact: true });

export const order = (within, label) => button(within, label).and(within.locator(".battleline-command"));

export class Seat {
  constructor(page) {
    this.page = page;
    this.tracker = page.locator("#battleline-tracker");
    this.side = this.tracker.locator(".battleline-side");
    this.next = this.tracker.locator(".battleline-next");
    this.prompt = this.tracker.locator(".battleline-prompt");
    this.form = page.locator(".battleline-form");
    this.list = page.locator("#battleline-list");
    this.setup = page.locator(".battleline-setup");
    this.aftermath = page.locator(".battleline-aftermath");
    this.panel = page.locator(".battleline-panel");
    this.chronicle = page.locator(".battleline-chronicle");
    this.troops = page.locator("#battleline-troops");
    this.board = page.locator("#board");
    this.hud = page.locator("#token-hud");
    this.cards = page.locator(".chat-message .battleline-card");
    this.notifications = page.locator("#notifications");
  }

  async ready() {
    await this.page.locator("body.ready").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  tile(name) {
    return this.tracker
      .locator(".battleline-tile")
      .filter({ has: button(this.page, name).and(this.page.locator(".battleline-tile-name")) });
  }

  zone(name) {
    return this.tracker.getByRole("region", { name, exact: true }).and(this.page.locator(".battleline-zone"));
  }

  morale(name) {
    return this.tile(name).locator(".battleline-gauge-text");
  }

  /** That there are so many tiles, and none is cut off or scrolled away. */
  async expectWholeField(count) {
    const countInSight = (tiles) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((seen) => {
          observer.disconnect();
          resolve([seen.length, seen.filter(({ intersectionRatio }) => intersectionRatio >= 0.99).length]);
        });
        for (const tile of tiles) observer.observe(tile);
      });
    const tiles = this.tracker.locator(".battleline-tile");
    await expect(tiles).toHaveCount(count);
    await expect.poll(() => tiles.evaluateAll(countInSight)).toEqual([count, count]);
  }

  actorEntry(name) {
    return this.page.locator("#actors .directory-item").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Clicks a unit's tile, or a character's or an army's chip. */
  async pick(name, options) {
    const named = this.tracker
      .locator(".battleline-battlefield button")
      .filter({ has: this.page.getByText(name, { exact: true }) });
    await named
      .or(this.tracker.locator(".battleline-battlefield button").getByText(name, { exact: true }))
      .first()
      .click(options);
  }

  async select(name) {
    const heading = this.side.getByRole("heading", { name, exact: true });
    if (!(await heading.isVisible())) await this.pick(name);
    await expect(heading).toBeVisible();
  }

  /** Select, choose, aim. */
  async give(name, label, target, options) {
    await this.select(name);
    await expect(order(this.side, label)).not.toHaveAttribute("aria-disabled");
    await order(this.side, label).click();
    if (target) await button(this.side.locator(".battleline-targets"), target).click(options);
  }

  /** Gives an order from one section of a command panel or a sheet. */
  async giveFrom(window, name, label, target) {
    const desk = window.getByRole("region", { name, exact: true });
    await expect(order(desk, label)).not.toHaveAttribute("aria-disabled");
    await order(desk, label).click();
    if (target) await button(desk.locator(".battleline-targets"), target).click();
  }

  /** Posts a line in chat, and waits until it has been sent. */
  async say(text) {
    const input = this.page.getByLabel("Chat message");
    await input.fill(text);
    await input.press("Enter");
    await expect(input).toHaveValue("");
  }

  /** Chooses from the tracker's Tools menu. */
  async tool(name) {
    await button(this.tracker, "Tools").click();
    await this.tracker.getByRole("menuitem", { name, exact: true }).click();
  }

  async skipOpening() {
    await button(this.tracker, "Skip").click();
    await expect(button(this.tracker, "End round")).toBeVisible();
  }

  async endRound() {
    const round = await this.tracker.locator(".battleline-round").textContent();
    await button(this.tracker, "End round").click();
    await button(this.side, "End the round").click();
    await expect(this.tracker.locator(".battleline-round")).not.toHaveText(round);
  }

  /** Fills in the open form by its labels, and submits it. */
  async fill(values, submit) {
    for (const [label, value] of Object.entries(values)) {
      const input = this.form.getByLabel(label, { exact: true }).last();
      if (typeof value === "boolean") await input.setChecked(value);
      else if ((await input.evaluate((element) => element.tagName)) === "SELECT")
        await input.selectOption({ label: value });
      else await input.fill(String(value));
    }
    if (!submit) return;
    await button(this.form, submit).click();
    await expect(this.form).toHaveCount(0);
  }

  async adjust(name, values) {
    await this.select(name);
    await button(this.side, "Adjust").click();
    await this.fill(values, "Adjust");
  }

  /** Decides this browser's next Foundry Rolls. A face is a d10's, or `[face, sides]`. */
  loadDice(...faces) {
    return this.page.evaluate((loaded) => {
      CONFIG.Dice.randomUniform = () => {
        if (loaded.length === 0) throw new Error("A die was rolled that the test did not expect.");
        const [face, sides = 10] = [loaded.shift()].flat();
        return 1 - (face - 0.5) / sides;
      };
    }, faces);
  }

  sidebar(tab) {
    return button(this.page.locator("#tabs"), tab).click();
  }

  setting(key, value = true) {
    return this.page.evaluate(([name, to]) => game.settings.set("battleline", name, to), [key, value]);
  }

  async closeWindow(window) {
    await button(window, "Close Window").click();
    await expect(window).toHaveCount(0);
  }

  /** Waits for the chronicle, which opens over the tracker as a battle ends, and closes it. */
  closeChronicle() {
    return this.closeWindow(this.chronicle);
  }

  /** Opens a character's command panel from their sheet, and closes the sheet. */
  async openPanel(name) {
    await this.sidebar("Actors");
    await this.actorEntry(name).getByText(name).click();
    const sheet = this.page.locator(".sheet.plain");
    await sheet.waitFor();
    if (await button(sheet, "Toggle Controls").isVisible()) await button(sheet, "Toggle Controls").click();
    await button(sheet, "Battleline").click();
    const panel = this.panel.filter({ has: this.page.getByRole("heading", { name: `Battleline: ${name}` }) });
    await panel.waitFor();
    await button(sheet, "Close Window").dispatchEvent("click");
    await this.sidebar("Chat");
    return panel;
  }

  actorData(name, path) {
    return this.page.evaluate(
      ([called, at]) => foundry.utils.getProperty(game.actors.find((actor) => actor.name === called)._source, at),
      [name, path],
    );
  }

  /** The token of the unit or troop with this name, which the page itself may not show. */
  async token(name, nth = 0) {
    const idOf = ([called, index]) =>
      game.scenes.current?.tokens.contents.filter((token) => token.name === called)[index]?.id;
    await expect.poll(() => this.page.evaluate(idOf, [name, nth])).toBeTruthy();
    return this.board.locator(`[data-token="${await this.page.evaluate(idOf, [name, nth])}"]`);
  }

  /** Each token of the scene as `name: Region`. */
  tokenPlaces() {
    return this.page.evaluate(() => {
      if (!game.scenes.current) return [];
      const { tokens, regions, grid } = game.scenes.current;
      const regionOf = ({ _source: { x, y } }) =>
        regions.contents.find((region) =>
          region.testPoint({ x: x + grid.size / 2, y: y + grid.size / 2, elevation: 0 }),
        );
      return tokens.contents.map((token) => `${token.name}: ${regionOf(token)?.name}`);
    });
  }

  /** Drags something to a point of a Region, given as parts of its width and height. */
  async dragToRegion(dragged, name, [across, down] = [0.5, 0.5]) {
    // In one step, since the board is drawn anew after every change.
    const boxOf = (called) =>
      [...document.querySelectorAll(".region")]
        .find((one) => one.textContent === called)
        ?.getBoundingClientRect()
        .toJSON();
    const region = await (await this.page.waitForFunction(boxOf, name)).jsonValue();
    const position = { x: region.x + region.width * across, y: region.y + region.height * down };
    await dragged.dragTo(this.board, { targetPosition: position, force: true });
  }

  api(call, ...parts) {
    return this.page.evaluate(([name, given]) => game.modules.get("battleline").api[name](...given), [call, parts]);
  }

  /** The stored record of the battle on the table. */
  record() {
    return this.page.evaluate(() => game.journal.get(game.settings.get("battleline", "activeBattle")).flags.battleline);
  }
}
