// Puts a saved army into a draft.
import type { Display } from "../../displays/display.ts";
import { fieldsOf } from "../../engine/fields.ts";
import { dismiss, nameOf, putPiece, rolesOf } from "../../engine/muster.ts";
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Fields, Plan, PlannedArmy, PlannedPiece } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { byId } from "../../engine/state.ts";
import { addPieces, type Editing, hasActor, takenIn } from "./edits.ts";
import { rowsOf } from "./form-edit.ts";
import type { SavedArmy } from "./saved-army.ts";
import { tidyAfter } from "./tidying.ts";

export interface Putting extends Omit<Editing, "armies"> {
  saved: SavedArmy;
  replace: boolean;
  /** What an actor's sheet says now, with its name. Nothing if the actor is gone. */
  sheetOf(kind: "unit" | "character", uuid: string): Fields | undefined;
}

function placedFor({ rules, forms }: Display, saved: SavedArmy, side: number): PlannedArmy {
  const alone = read(rules.schemas.plan, { setup: { armies: [saved.army, { id: "enemy", units: [] }] } });
  if (side !== saved.side) forms.turnAround?.(alone);
  return byId(alone.setup.armies, String(saved.army.id));
}

/** A piece that had a name of its own keeps it, and a detachment keeps its size as far as its actor has the soldiers. */
function readAfresh({ display, saved }: Putting, piece: PlannedPiece, sheet: Fields): Fields {
  const { strength } = display.aftermath;
  const then = saved.sheets[piece.actor ?? ""];
  const isDetachment = Number(piece[strength]) < Number(then?.soldiers);
  return {
    ...piece,
    // What a sheet leaves blank, such as an engine, stays as it was saved.
    ...Object.fromEntries(Object.entries(sheet).filter(([, value]) => value !== undefined)),
    id: piece.id,
    name: piece.name === then?.name ? sheet.name : piece.name,
    ...(isDetachment && { [strength]: Math.min(Number(piece[strength]), Number(sheet[strength])) }),
  };
}

/** The leader whom a unit's actor holds is read with it, unless somebody else has taken their place. */
function refreshLeader({ display, narrator }: Putting, army: PlannedArmy, unit: PlannedPiece, sheet: Fields): void {
  const role = rolesOf(display.rules)[0]?.name ?? "";
  const leader = army.characters.find(({ id, actor }) => id === unit[role] && !actor && id.includes(`-${role}`));
  const held = display.forms.leaderFrom?.(sheet, nameOf(unit), narrator);
  if (leader && held) putPiece(army.characters, read(display.rules.schemas.character, { ...leader, ...held }));
}

type Trouble = "gone" | "wipedOut" | "alreadyIn" | "unlinked";

function refresh(putting: Putting, armies: PlannedArmy[], army: PlannedArmy): Phrase[] {
  const { rules, aftermath } = putting.display;
  const taken = takenIn({ armies, enlisted: putting.enlisted });
  const before = structuredClone(army);
  const troubles = new Map<Trouble, string[]>();
  for (const [kind, list] of [
    ["character", "characters"],
    ["unit", "units"],
  ] as const) {
    for (const piece of army[list]) {
      const { id, actor } = piece;
      if (actor === undefined) continue;
      const note = (trouble: Trouble) => troubles.set(trouble, [...(troubles.get(trouble) ?? []), nameOf(piece)]);
      const sheet = putting.sheetOf(kind, actor);
      const isTaken = hasActor(taken[list], actor);
      if (!sheet) {
        note("gone");
        piece.actor = undefined;
      } else if (kind === "unit" ? sheet[aftermath.strength] === 0 : isTaken) {
        note(kind === "unit" ? "wipedOut" : "alreadyIn");
        dismiss(rules, army, { kind, id });
      } else {
        if (isTaken) note("unlinked");
        const fresh = read(rules.schemas[kind], readAfresh(putting, piece, sheet));
        putPiece(army[list], fresh);
        if (kind === "unit") refreshLeader(putting, army, fresh, sheet);
      }
    }
  }
  tidyAfter(putting, before, army);
  return [...troubles].map(([trouble, names]) => phrase(`savedArmy.trouble.${trouble}`, { names }));
}

/** Gives what the GM should be told. An army that is added to keeps its settings, and the posts that it has filled. */
export function putArmy(putting: Putting, plan: Plan): Phrase[] {
  const { display, saved, replace } = putting;
  const { armies } = plan.setup;
  const side = armies.findIndex(({ id }) => id === putting.army);
  if (replace) armies[side] = { id: putting.army, units: [], characters: [] };
  const target = byId(armies, putting.army);
  const army = placedFor(display, saved, side);
  const notices = refresh(putting, armies, army);

  const brought = fieldsOf(display.rules.schemas.army).filter(({ name, kind, refers }) =>
    replace ? name !== "id" && kind !== "group" : refers && target[name] === undefined,
  );
  const settings = Object.fromEntries(brought.map(({ name }) => [name, army[name]]));
  addPieces({ ...putting, armies }, { units: army.units, characters: army.characters, army: settings });

  for (const list of Object.keys(saved.options)) {
    const own = rowsOf(plan.options, list);
    plan.options[list] = [...own, ...rowsOf(saved.options, list).filter(({ id }) => !own.some((row) => row.id === id))];
  }
  return notices;
}
