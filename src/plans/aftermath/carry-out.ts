// Writes a stored receipt to actors, or takes it back. It holds absolute values, before and after, so work that was cut
// short can be done again from the start.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import type { CampReceipt, Write } from "../../files/receipts.ts";
import type { Battle } from "../../referee/battle.ts";
import { refuse } from "../../referee/context.ts";
import type { Ruling } from "../../referee/ruling.ts";
import { heldAt, isEntryOf, isSame, listAt } from "./sheets.ts";

/** All that is touched besides the battle's own record. */
export interface World {
  /** What is stored of an actor, if it still exists. */
  source(actor: string): unknown;
  update(actor: string, byPath: Fields): Promise<void>;
  /** Makes a camp's draft, unless it has been made. */
  draft(battle: Battle, camp: CampReceipt): Promise<void>;
  /** Deletes it, unless it has started. */
  discardDraft(camp: CampReceipt): Promise<void>;
}

type Work = NonNullable<Ruling["actors"]>;

function valueFor(source: unknown, { path, entryOf }: Write, wanted: unknown): unknown {
  if (!entryOf) return wanted;
  const others = listAt(source, path).filter((entry) => !isEntryOf(entry, entryOf));
  return wanted === null ? others : [...others, wanted];
}

export function fieldName({ rules }: Battle, field: string): Phrase {
  return field === "fullStrength" || field === "honours"
    ? phrase(`aftermath.record.${field}`)
    : phrase(`${rules.id}.field.${field}`);
}

/** One update for each actor. Names what was left alone because it holds neither its old value nor its new one. */
async function transfer(battle: Battle, writes: readonly Write[], work: Work, world: World): Promise<Phrase[]> {
  const [from, to] = work === "apply" ? (["before", "after"] as const) : (["after", "before"] as const);
  const skipped: Phrase[] = [];
  for (const actor of new Set(writes.map((write) => write.actor))) {
    const source = world.source(actor);
    const update: Fields = {};
    for (const write of writes.filter((one) => one.actor === actor)) {
      const held = source === undefined ? undefined : heldAt(source, write);
      if (isSame(held, write[from])) {
        update[write.path] = valueFor(source, write, write[to]);
        if (write.mark) update[write.mark] = work === "apply" || null;
      } else if (!isSame(held, write[to])) {
        skipped.push(phrase("aftermath.number", { piece: write.piece, field: fieldName(battle, write.field) }));
      } else if (write.mark && work === "takeBack" && heldAt(source, { path: write.mark })) {
        update[write.mark] = null;
      }
    }
    if (Object.keys(update).length > 0) await world.update(actor, update);
  }
  return skipped;
}

const NOTICES = {
  aftermath: {
    apply: ["aftermath.applied", "aftermath.appliedBut"],
    takeBack: ["aftermath.takenBack", "aftermath.takenBackBut"],
  },
  camp: { apply: ["camp.made", "camp.madeBut"], takeBack: ["camp.takenBack", "camp.takenBackBut"] },
} as const;

function replyOf(what: keyof typeof NOTICES, work: Work, skipped: Phrase[]): Ruling["reply"] {
  const [whole, partial] = NOTICES[what][work];
  return { notice: skipped.length > 0 ? phrase(partial, { skipped }) : phrase(whole) };
}

async function carryOutCamp(battle: Battle, camp: CampReceipt, work: Work, world: World): Promise<Ruling> {
  const skipped = await transfer(battle, camp.writes, work, world);
  await (work === "apply" ? world.draft(battle, camp) : world.discardDraft(camp));
  const camps = [...battle.camps.slice(0, -1), ...(work === "apply" ? [{ ...camp, finished: true }] : [])];
  return { changes: { camps: JSON.stringify(camps) }, reply: replyOf("camp", work, skipped) };
}

/**
 * Does the next part of what the record shows to be unfinished. A camp builds on the aftermath, so that is stored as
 * finished before the camp is begun: otherwise a resumed aftermath would undo a refill.
 */
export async function carryOut(battle: Battle, work: Work, world: World): Promise<Ruling> {
  const { receipt } = battle;
  const camp = [battle.camps.at(-1)].find((last) => last?.finished === false);
  if (camp && (work === "takeBack" || receipt?.finished !== false)) return carryOutCamp(battle, camp, work, world);
  if (!receipt) refuse("aftermath.notApplied");
  const skipped = await transfer(battle, receipt.writes, work, world);
  const changes = { receipt: work === "apply" ? JSON.stringify({ ...receipt, finished: true }) : null };
  const reply = replyOf("aftermath", work, skipped);
  if (!camp) return { changes, reply };
  const user = battle.record.writer?.split(".")[0];
  return {
    changes,
    actors: work,
    notices: user && reply?.notice && skipped.length > 0 ? [{ user, text: reply.notice }] : [],
  };
}
