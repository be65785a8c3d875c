// What each tutorial battle teaches. The words are in lang/en/tutorial.json, under the rule set and the lesson's `key`.
import type { Battle } from "../../referee/battle.ts";

/** An order that the tutorial asks for, whenever it is open and its piece has not yet given its like. */
export interface Lesson {
  key: string;
  /** The ids of the units or armies that are to give it. */
  by: readonly string[];
  command: string;
  /** The unit to aim at, or to move to. Where that is closed, an attack takes any target, and a move is dropped. */
  at?: string;
  phase?: string;
}

interface Course {
  /** The units that the battle starts with, by which a copy or an import of it is known too. */
  units: readonly string[];
  lessons: readonly Lesson[];
}

const AT_MILLBROOK = ["orc-raiders", "wolf-riders", "garrison", "village-archers"];

const COURSES: Readonly<Record<string, Course>> = {
  crusade: {
    units: ["men-at-arms", "lancers", "town-militia", "village-bowmen"],
    lessons: [
      { key: "charge", by: ["men-at-arms"], command: "charge", at: "town-militia" },
      { key: "flank", by: ["lancers"], command: "charge", at: "town-militia" },
      { key: "shoot", by: ["village-bowmen"], command: "shoot", at: "lancers" },
      { key: "fight", by: ["town-militia"], command: "fight", at: "men-at-arms" },
    ],
  },
  celesia: {
    units: AT_MILLBROOK,
    lessons: [
      { key: "tactic", by: ["orc-raiders"], command: "tactic-relentlessBrutality", phase: "tactical" },
      { key: "strategy", by: ["raiders", "millbrook"], command: "strategy-standard" },
      { key: "melee", by: ["orc-raiders", "wolf-riders"], command: "melee", at: "garrison" },
      { key: "melee", by: ["garrison"], command: "melee", at: "orc-raiders" },
      { key: "advance", by: ["orc-raiders", "wolf-riders"], command: "advance", at: "garrison" },
      { key: "advance", by: ["garrison"], command: "advance", at: "orc-raiders" },
      { key: "ranged", by: ["village-archers"], command: "ranged", at: "wolf-riders" },
      { key: "done", by: AT_MILLBROOK, command: "done" },
    ],
  },
};

/** Nothing, for a battle that is no tutorial. */
export function lessonsOf({ rules, log }: Battle): readonly Lesson[] | undefined {
  const course = COURSES[rules.id];
  const { units } = log.start;
  const isIt = units.length === course?.units.length && units.every(({ id }) => course.units.includes(id));
  return isIt ? course.lessons : undefined;
}
