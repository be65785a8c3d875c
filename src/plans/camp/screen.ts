// The camp in words and figures, for its window.
import { nameOf } from "../../engine/muster.ts";
import { sameRef } from "../../engine/phrase.ts";
import type { CampChoices, Receipt } from "../../files/receipts.ts";
import { finalState } from "../../present/aftermath/outcome.ts";
import type { Perspective } from "../../present/perspective.ts";
import { fieldName } from "../aftermath/carry-out.ts";
import { lessonsOf } from "../aftermath/lessons.ts";
import { choiceFor } from "./choices.ts";
import { type Change, type Marcher, planCamp } from "./plan.ts";
import type { Encampment, Veteran } from "./veterans.ts";

function numberOf(seen: Perspective, marcher: Marcher, { field, least = 0, most }: Marcher["numbers"][number]) {
  const { ref, were, left, now, brings, onSheet, detached } = marcher;
  const value = onSheet[field];
  const isPart = detached && field === seen.display.aftermath.strength;
  const differs = value !== undefined && (isPart || value !== left[field]);
  return {
    field,
    least,
    most,
    label: seen.say("camp.number", { name: ref, field: fieldName(seen.battle, field) }),
    were: seen.name(Number(were[field])),
    left: seen.name(Number(left[field])),
    value: brings[field],
    changed: marcher.comes && brings[field] !== now[field],
    note: differs && seen.say(isPart ? "camp.detached" : "camp.onSheet", { value }),
  };
}

function rowOf(seen: Perspective, marcher: Marcher, choices: CampChoices, fate: string) {
  const { camp, strength } = seen.display.aftermath;
  const { ref, comes, now, brings, fullStrength, numbers } = marcher;
  const { refilled = false, promoted = false } = choiceFor(choices, ref);
  const ranks =
    ref.kind === "unit" ? [now, ...(promoted ? [brings] : [])].map((unit) => seen.say(camp.rank(unit))) : [];
  return {
    handle: seen.handleOf(ref),
    name: seen.name(ref),
    detail: [fate, ranks.join(" → ")].filter(Boolean).join(" · "),
    comes,
    comesLabel: seen.say("camp.comes", { name: ref }),
    numbers: numbers.map((number) => numberOf(seen, marcher, number)),
    tools:
      fullStrength === undefined
        ? []
        : [
            {
              action: "refill",
              icon: "people-group",
              label: seen.say("camp.refill", { name: ref, count: fullStrength }),
              pressed: refilled && brings[strength] === fullStrength,
              off: !refilled && brings[strength] === fullStrength,
            },
            {
              action: "promote",
              icon: "angles-up",
              label: seen.say("camp.promote", { name: ref }),
              pressed: promoted,
              off: !comes || !camp.promotion(now),
            },
          ],
  };
}

function aftermathChanges({ writes, carried }: Receipt): Change[] {
  return writes.map((write) => {
    const number = carried.find(({ piece, field }) => sameRef(piece, write.piece) && field === write.field);
    return { write, from: write.before, to: number?.value ?? write.after };
  });
}

/** A line for each piece whose sheet changes. */
function linesOf(seen: Perspective, veterans: Veteran[], changes: Change[]) {
  const wordsFor = ({ write: { field: name }, from, to }: Change) => {
    const isNew = (id: string) => Array.isArray(to) && to.includes(id) && !(Array.isArray(from) && from.includes(id));
    const learnt = lessonsOf(seen.battle).filter((lesson) => lesson.field === name && isNew(lesson.id));
    const names = [...new Map(learnt.map((lesson) => [lesson.id, lesson.name])).values()];
    if (names.length > 0) return seen.say("camp.learnt", { names });
    const field = fieldName(seen.battle, name);
    const [old, fresh] = [from, to].map((value) =>
      typeof value === "string"
        ? seen.narrator.wordsIn([seen.battle.rules.id], `choice.${name}.${value}`)
        : [value].find((one) => typeof one === "number"),
    );
    if (fresh === undefined) return seen.say(field);
    return old === undefined
      ? seen.say("camp.setTo", { field, to: fresh })
      : seen.say("camp.change", { field, from: old, to: fresh });
  };
  return veterans.flatMap(({ ref }) => {
    // That a sheet begins to keep a number, at 0, is no news.
    const own = changes.filter(({ write, from, to }) => sameRef(write.piece, ref) && !(from === null && to === 0));
    return own.length > 0 ? [{ name: seen.name(ref), text: own.map(wordsFor).join(" · ") }] : [];
  });
}

/** `goneOn` says where an army has gone already, if it has. */
export function campScreen(
  seen: Perspective,
  encampment: Encampment,
  choices: CampChoices,
  goneOn: (army: string) => string | undefined,
) {
  const { battle, display } = seen;
  const state = finalState(battle);
  const { marchers, changes, problem } = planCamp(battle, encampment, choices);
  const tableOf = (army: string, kind: string, heading: string) => {
    const own = marchers.filter((one) => one.army === army && one.ref.kind === kind);
    const rows = own.map((one) => rowOf(seen, one, choices, seen.say(display.aftermath.tally(state, one.ref).fate)));
    const columns = own[0]?.numbers.map(({ field }) => seen.say(fieldName(battle, field)));
    return columns ? [{ heading: seen.say(heading), columns, rows, hasTools: kind === "unit" }] : [];
  };
  const recruitsOf = (army: string) =>
    choices.recruits.flatMap(({ army: own, muster }, index) =>
      (own === army ? muster.units : []).map((unit) => ({
        index,
        name: nameOf(unit),
        detail: seen.say(display.forms.preview(unit, muster).description),
        remove: seen.say("camp.remove", { name: nameOf(unit) }),
      })),
    );
  const { aftermath, veterans, overwritten } = encampment;
  const writes = [
    {
      heading: seen.say("camp.writesAftermath"),
      lines: linesOf(seen, veterans, aftermath ? aftermathChanges(aftermath) : []),
    },
    { heading: seen.say("camp.writesCamp"), lines: linesOf(seen, veterans, changes) },
  ];
  return {
    name: choices.name,
    rested: choices.rested,
    paid: encampment.paid
      ? seen.say("camp.paid")
      : overwritten.length > 0 && seen.say("camp.overwrites", { names: overwritten }),
    armies: state.armies.map(({ id, name }) => {
      const owed = display.aftermath.camp.owed?.(state, id);
      return {
        id,
        name,
        side: seen.sideOf(id),
        carried: choices.armies.includes(id),
        carryLabel: seen.say("camp.carry", { name }),
        goneOn: goneOn(id),
        owed: owed && { label: seen.say(owed.label), reason: seen.say(owed.reason) },
        tables: [...tableOf(id, "unit", "camp.units"), ...tableOf(id, "character", "camp.characters")],
        recruits: recruitsOf(id),
      };
    }),
    hasSheets: veterans.some(({ sheet }) => sheet),
    writesToActors: choices.writesToActors,
    writes: choices.writesToActors ? writes.filter(({ lines }) => lines.length > 0) : [],
    problem: problem && seen.say(problem),
  };
}
