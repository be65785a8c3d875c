// The world's actors as the aftermath and the camp read them, and the only place that changes their lasting numbers.
import type { Display } from "../../displays/display.ts";
import { readPath } from "../../displays/readers.ts";
import { armyRef, unitRef } from "../../engine/phrase.ts";
import { pieceAt } from "../../engine/state.ts";
import { carryOut, type World } from "../../plans/aftermath/carry-out.ts";
import { agreedReceipt } from "../../plans/aftermath/plan.ts";
import type { Sheet, Sheets } from "../../plans/aftermath/sheets.ts";
import { agreedCamp } from "../../plans/camp/plan.ts";
import { type Battle, Draft } from "../../referee/battle.ts";
import { refuse, type Services } from "../../referee/context.ts";
import type { Ruling } from "../../referee/ruling.ts";
import { narrator } from "../platform/words.ts";
import { discardSuccessor, draftSuccessor, successorOf } from "../storage/campaign.ts";
import { actorAt, updateActor } from "./lookup.ts";
import { lastingNumber, readCharacter } from "./numbers.ts";
import { noteReadings, readingsOf } from "./readings.ts";
import { actorOfPiece } from "./tokens.ts";
import { unitValues } from "./unit-model.ts";

function unitSheet(display: Display, actor: Actor, name: string): Sheet {
  const values = unitValues(display, actor);
  return {
    uuid: actor.uuid,
    source: actor._source,
    values,
    leader: display.forms.leaderFrom?.(values, name, narrator),
    number(field) {
      const reading = readPath(actor, `system.${field}`);
      return reading?.place && { value: reading.value, place: reading.place };
    },
  };
}

const characterSheet = (display: Display, actor: Actor): Sheet => ({
  uuid: actor.uuid,
  source: actor._source,
  values: readCharacter(display, actor).values,
  number: (field) => lastingNumber(display, actor, field),
});

export const sheetsOf =
  (battle: Battle): Sheets =>
  (ref) => {
    const { display, state } = battle;
    if (!pieceAt(state, ref)) return undefined;
    const origin = ref.kind === "unit" ? unitRef(display.aftermath.originOf?.(state, ref.id) ?? ref.id) : ref;
    const [piece, actor] = [pieceAt(state, origin), actorOfPiece(battle, origin)];
    if (!piece || !actor) return undefined;
    const sheet = ref.kind === "unit" ? unitSheet(display, actor, piece.name) : characterSheet(display, actor);
    return { ...sheet, name: actor.name, drafted: readingsOf(battle.id)[actor.uuid] };
  };

export const receiptFor: Services["receiptFor"] = async (battle, carried, shown) =>
  agreedReceipt(battle, sheetsOf(battle), carried, shown);

/** The battle to which an army has gone on, and the camp that sent it. */
export function departureOf({ camps }: Battle, army: string) {
  return camps.flatMap((camp) => {
    const next = camp.armies.includes(army) ? successorOf(camp) : undefined;
    return next ? [{ camp, next }] : [];
  })[0];
}

export const campFor: Services["campFor"] = async (battle, order) => {
  for (const army of order.choices.armies) {
    const gone = departureOf(battle, army);
    if (gone) refuse("camp.goneOn", { armies: [armyRef(army)], name: gone.next.name });
  }
  return agreedCamp(battle, sheetsOf(battle), order, narrator);
};

const world: World = {
  source: (uuid) => actorAt(uuid)?._source,
  async update(uuid, byPath) {
    const actor = actorAt(uuid);
    if (actor) await updateActor(actor, byPath);
  },
  async draft(battle, camp) {
    await draftSuccessor(battle, camp);
    const next = successorOf(camp);
    if (next instanceof Draft) await noteReadings(next.id);
  },
  discardDraft: discardSuccessor,
};

export const writeActors = (battle: Battle, work: NonNullable<Ruling["actors"]>): Promise<Ruling> =>
  carryOut(battle, work, world);
