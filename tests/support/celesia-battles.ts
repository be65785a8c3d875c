// A Celesia battle of one unit against one, `a` of red and `b` of blue, who stand in the same zone.
import { battleFile } from "./battles.ts";

export function celesiaFile(log, { red = "standard", blue = "standard", boons = [], a = {}, b = {} } = {}) {
  const army = (id, strategy, fields) => ({
    strategy,
    general: `${id}-leader`,
    characters: [{ id: `${id}-leader`, leadership: 1, boons }],
    units: [{ id, leader: `${id}-leader`, cr: 1, soldiers: 100, zone: ["center", 4], ...fields }],
  });
  return { ...battleFile(army("a", red, a), army("b", blue, b), { log }), ruleset: "celesia" };
}

/** Red wins the initiative, and both armies keep these strategies. */
export const toAction = ({ red = "standard", blue = "standard" } = {}, dice = [10, 9]) => [
  { order: "initiative", dice },
  { order: "strategy", army: "blue", strategy: blue },
  { order: "strategy", army: "red", strategy: red },
];

/** The battle with these orders given in its first action phase. */
export const inAction = (log, settings) => celesiaFile([...toAction(settings), ...log], settings);
