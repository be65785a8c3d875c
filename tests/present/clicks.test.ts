import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sameRef, unitRef } from "../../src/engine/phrase.ts";
import { turnOf } from "../../src/engine/turn.ts";
import { menuFor } from "../../src/present/orders/menu.ts";
import { suggestionFor } from "../../src/present/orders/suggestion.ts";
import { choresOf } from "../../src/present/status/round-controls.ts";
import { tutorialOf } from "../../src/present/tutorial/step.ts";
import { seated } from "../support/simulated-table.ts";
import { dataIn, SimulatedTracker } from "../support/simulation/tracker.ts";

const ready = (name) => JSON.parse(readFileSync(`packs/battles/${name}.json`, "utf8"));

/** What the automatic commander would do, but that a change of tactic gives way to an attack or the end of the turn. */
async function sensibleChoice(seen, unit) {
  const open = menuFor(seen, unit).flatMap((command) => command.open);
  const { order } = await suggestionFor(seen, unit);
  const advised = open.find((choice) => JSON.stringify(choice.order) === JSON.stringify(order));
  if (advised && order.order !== "tactic") return advised;
  return ["melee", "ranged", "done"].map((name) => open.find(({ id }) => id === name)).find(Boolean);
}

test("the first round of The Giants Come Down, with all 20 units played by hand, takes at most 65 clicks", async () => {
  const { gm } = await seated(ready("celesia-large"), { users: ["gm"] });
  const tracker = new SimulatedTracker(gm);
  while (gm.battle.state.round === 1) {
    const { seen } = gm;
    const { phase, acting } = seen.state;
    if (phase === "strategy")
      await tracker.click({
        action: "command",
        command: "strategy-standard",
        handle: seen.handleOf(tracker.desk.selected),
      });
    else if (phase !== "action") await tracker.click({ action: "chore", chore: choresOf(seen)[0].id });
    else {
      const unit = unitRef(acting ?? turnOf(seen.battle.rules, seen.state, "pick").units[0]);
      const handle = seen.handleOf(unit);
      if (!sameRef(tracker.desk.selected, unit)) await tracker.click({ action: "pick", handle });
      const { id, target } = await sensibleChoice(seen, unit);
      await tracker.click({ action: "command", handle, command: id, target });
    }
  }
  const given = (...names) => gm.battle.log.played.filter(({ order }) => names.includes(order.order)).length;
  expect(given("melee", "ranged")).toBeGreaterThanOrEqual(17);
  expect(given("advance")).toBeGreaterThanOrEqual(12);
  expect(tracker.clicks).toBeLessThanOrEqual(65);
});

const stepOf = (gm, tracker) => tutorialOf(gm.seen, tracker.desk);

test.each([2, 3].flatMap((seed) => ["crusade", "celesia"].map((ruleset) => [ruleset, seed])))(
  "whoever presses what the %s tutorial points at comes to the end of the round (seed %i)",
  async (ruleset, seed) => {
    const { gm } = await seated(ready(`${ruleset}-tutorial`), { users: ["gm"], opening: true, seed });
    let tracker = new SimulatedTracker(gm);
    for (let presses = 0; gm.battle.state.round === 1 && !gm.battle.state.over; presses++) {
      expect(presses).toBeLessThan(40);
      // A reload forgets the selection, and an undo goes back behind the tutorial.
      if (seed === 2 && presses === 6) tracker = new SimulatedTracker(gm);
      if (seed === 3 && presses === 7) await gm.undo();
      const { lesson, press, pointer } = stepOf(gm, tracker);
      expect(lesson + press).not.toMatch(/tutorial\.\w|[{}]/);
      if (pointer) await tracker.click(dataIn(pointer));
      else await gm.answer(gm.status.prompt.question.decline);
    }
    expect(stepOf(gm, tracker).lesson).toContain("Ready battles");
    expect(tracker.shows(dataIn(stepOf(gm, tracker).pointer))).toBe(true);
  },
);

test("the tutorial follows a GM who does something else, and is shown to nobody else and in no other battle", async () => {
  const { gm, ann } = await seated(ready("crusade-tutorial"));
  const tracker = new SimulatedTracker(gm);
  expect(stepOf(gm, tracker).press).toBe("Select Men-at-Arms on the field.");
  const handle = gm.seen.handleOf(gm.ref("Lancers"));
  await tracker.click({ action: "pick", handle });
  expect(stepOf(gm, tracker).press).toBe("Under “Charge”, press “Town Militia”.");
  await tracker.click({ action: "command", handle, command: "move" });
  expect(stepOf(gm, tracker).press).toBe("Press “Cancel”.");
  expect(stepOf(ann, tracker)).toBeUndefined();
  expect(stepOf((await seated(ready("crusade-field"), { users: ["gm"] })).gm, tracker)).toBeUndefined();
});
