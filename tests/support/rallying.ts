// A battle for tests of the network. Raising spirits can be repeated and gives 2 each time, so the Morale shows how
// often an order was applied.
import { expect } from "vitest";
import { battleFile, person, troops } from "./simulated-table.ts";

const army = (unit, leader, owner) => ({
  characters: [person(leader, { owner, mentalStress: 18, fatePoints: 9 })],
  units: [troops(unit, { soldiers: 50, commander: leader.toLowerCase() })],
});

export const battle = battleFile(army("Guard", "Ada", "ann"), army("Foot", "Ben", "bo"), {
  log: ["guard", "foot"].map((unit) => ({ order: "adjust", unit, morale: -10 })),
});

export const rallying = (unit = "guard") => ({ kind: "give", order: { order: "raiseSpirits", unit } });

/** Gives the refusal, if there is one. */
export const rally = (seat, unit?) => seat.ask(rallying(unit));

export function expectMorale(seats, guard, foot = 10) {
  for (const seat of seats) {
    expect([seat.piece("Guard").gauge.text, seat.piece("Foot").gauge.text]).toEqual([`${guard}/20`, `${foot}/20`]);
    expect(seat.battle.state).toEqual(seats[0].battle.state);
  }
}
