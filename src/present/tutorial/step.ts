// The tutorial's present step. It follows from the battle and the window alone, so nothing can put it out of step.
import { type Phrase, phrase, type Ref, sameRef } from "../../engine/phrase.ts";
import { refsOf } from "../../engine/state.ts";
import { giverOf } from "../../referee/declarations.ts";
import { type Choice, type Command, menuFor, nameOfAim } from "../orders/menu.ts";
import type { Perspective } from "../perspective.ts";
import { invitationOf } from "../status/prompt.ts";
import { choresOf } from "../status/round-controls.ts";
import { openingLabel } from "../status/status.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";

/** How the tracker stands. */
export interface Desk {
  page: string;
  selected: Ref | undefined;
  /** The id of the order that awaits its target. */
  armed: string | undefined;
  hasGroup: boolean;
}

/** A control, by its data attributes. */
type Control = Record<string, string>;

interface Step {
  lesson: Phrase;
  press: Phrase;
  control: Control;
}

interface Task {
  key: string;
  piece: Ref;
  command: Command;
  choice: Choice;
}

const lessonIn = ({ battle }: Perspective, key: string) => phrase(`tutorial.${battle.rules.id}.${key}`);

const pressing = (lesson: Phrase, label: Phrase | string, control: Control): Step => ({
  lesson,
  press: phrase("tutorial.press", { label }),
  control,
});

function choiceFor(seen: Perspective, { at }: Lesson, open: readonly Choice[]): Choice | undefined {
  if (at === undefined) return open[0];
  if (open[0]?.aim?.kind !== "zone") return open.find(({ aim }) => aim?.id === at) ?? open[0];
  const { zone } = seen.display.tiles.unit(seen.state, at);
  return open.find(({ aim }) => aim?.id === zone);
}

function openTasks(seen: Perspective, lessons: readonly Lesson[]): Task[] {
  const { battle, state } = seen;
  const hasGiven = (piece: Ref, name: string) =>
    battle.log.played.some(({ order }) => order.order === name && sameRef(giverOf(battle, order), piece));
  function taskOf(lesson: Lesson, piece: Ref): Task[] {
    const command = menuFor(seen, piece).find(({ id }) => id === lesson.command);
    const choice = command && choiceFor(seen, lesson, command.open);
    return choice && !hasGiven(piece, choice.order.order) ? [{ key: lesson.key, piece, command, choice }] : [];
  }
  const pieces = refsOf(state).filter(({ kind }) => kind !== "character");
  return lessons
    .filter(({ phase }) => phase === undefined || phase === battle.rules.phaseOf?.(state))
    .flatMap((lesson) => pieces.filter(({ id }) => lesson.by.includes(id)).flatMap((piece) => taskOf(lesson, piece)));
}

function stepOfTask(seen: Perspective, { key, piece, command, choice: { target, aim } }: Task, desk: Desk): Step {
  const [lesson, handle] = [lessonIn(seen, key), seen.handleOf(piece)];
  if (!sameRef(desk.selected, piece) || desk.page !== "orders")
    return { lesson, press: phrase("tutorial.select", { piece }), control: { action: "pick", handle } };
  const order = { action: "command", handle, command: command.id };
  if (target === undefined)
    return { lesson, press: phrase("tutorial.order", { piece, order: command.label }), control: order };
  const press = phrase("tutorial.aim", { order: command.label, target: nameOfAim(seen, aim) });
  return { lesson, press, control: desk.armed === undefined ? { ...order, target } : { action: "aim", target } };
}

/** An order that has just been earned. Whoever plays on without it is not asked again. */
function stepOfInvitation(seen: Perspective, { armed }: Desk): Step | undefined {
  const invitation = invitationOf(seen);
  const isFresh = seen.battle.log.played.at(-1)?.order.order === seen.display.invitation?.(seen.state)?.after;
  const [first] = invitation?.targets ?? [];
  if (!invitation || !isFresh || first?.target === undefined) return undefined;
  const { actor: handle, command, label } = invitation;
  const lesson = lessonIn(seen, command);
  if (armed === undefined) return pressing(lesson, label, { action: "command", handle, command });
  const press = phrase("tutorial.select", { piece: first.name });
  return armed === command ? { lesson, press, control: { action: "pick", handle: first.target } } : undefined;
}

/** What opens the round, or moves it on when no unit has a lesson left. */
function stepOfRound(seen: Perspective, { page }: Desk): Step | undefined {
  const { opening } = seen.battle;
  if (opening) return pressing(lessonIn(seen, opening.order), openingLabel(seen, opening.order), { action: "open" });
  const [chore] = choresOf(seen);
  const [first] = chore?.orders ?? [];
  if (chore && first) return pressing(lessonIn(seen, first.order), chore.label, { action: "chore", chore: chore.id });

  const { order, sweep } = seen.display.roundEnd?.(seen.state) ?? {};
  if (!order || !sweep) return undefined;
  const lesson = lessonIn(seen, order.order);
  if (page !== "roundEnd") return pressing(lesson, phrase("roundEnd.open"), { action: "page", page: "roundEnd" });
  return sweep.length > 0
    ? pressing(lesson, phrase("roundEnd.sweep", { count: sweep.length }), { action: "sweep" })
    : pressing(lesson, phrase("roundEnd.confirm"), { action: "endRound" });
}

function stepInFirstRound(seen: Perspective, lessons: readonly Lesson[], desk: Desk): Step | undefined {
  const { armed, selected, hasGroup, page } = desk;
  if (seen.battle.queue.length > 0) return undefined;
  if (hasGroup && armed === undefined && page === "orders")
    return pressing(phrase("tutorial.group"), phrase("many.done"), { action: "several" });
  const invited = stepOfInvitation(seen, desk);
  if (invited) return invited;

  const tasks = seen.battle.opening ? [] : openTasks(seen, lessons);
  // Whoever has turned to another unit is taught that one's lesson first.
  const task = tasks.find(({ piece }) => sameRef(piece, selected)) ?? tasks[0];
  if (armed !== undefined && !(armed === task?.command.id && sameRef(task.piece, selected)))
    return pressing(phrase("tutorial.aside"), phrase("prompt.cancel"), { action: "disarm" });
  return task ? stepOfTask(seen, task, desk) : stepOfRound(seen, desk);
}

const lastStep = ({ state }: Perspective): Step =>
  state.over
    ? pressing(phrase("tutorial.over"), phrase("aftermath.open"), { action: "aftermath" })
    : {
        lesson: phrase("tutorial.next"),
        press: phrase("tutorial.playOn"),
        control: { action: "page", page: "commander" },
      };

/** Nothing, unless this is the GM of a tutorial battle. `pointer` selects the control to press next. */
export function tutorialOf(seen: Perspective, desk: Desk) {
  const lessons = seen.user.isGM ? lessonsOf(seen.battle) : undefined;
  if (!lessons) return undefined;
  const { over, round } = seen.state;
  const step = over || round > 1 ? lastStep(seen) : stepInFirstRound(seen, lessons, desk);
  if (!step) return { lesson: seen.say(seen.battle.queue.length > 0 ? "tutorial.waiting" : "tutorial.free") };
  return {
    lesson: seen.say(step.lesson),
    press: seen.say(step.press),
    pointer: Object.entries(step.control)
      .map(([name, value]) => `[data-${name}="${value}"]`)
      .join(""),
  };
}
