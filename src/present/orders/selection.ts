// What a user has selected in a window: one piece, or a group of units that are to be given one order.
import { isAmong, type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import { armyIdOf } from "../../engine/state.ts";
import { turnOf } from "../../engine/turn.ts";
import { pickedUnit } from "../../referee/turns.ts";
import { groupable } from "./group.ts";
import type { Perspective } from "../perspective.ts";
import { fallsTo } from "../status/round-controls.ts";

/** The piece that the round waits for, where there is no choice of which. */
function pieceInTurn({ battle, state, display }: Perspective): Ref | undefined {
  const [first, another] = turnOf(battle.rules, state, "pick")?.units ?? [];
  const unit = pickedUnit(battle) ?? (another === undefined ? first : undefined);
  return unit === undefined ? display.phases?.inTurn?.(state)?.piece : unitRef(unit);
}

export class Selection {
  piece: Ref | undefined;
  /** Set in place of `piece`. It may be empty. */
  group: Ref[] | undefined;
  /** Set while a plain click adds to the group, as a click with Shift always does. */
  gathers = false;
  #inTurn: Ref | undefined;
  /** Set while the piece is selected only because its turn came. */
  #unasked = false;

  set(piece: Ref | undefined): void {
    this.piece = piece;
    this.group = undefined;
    this.gathers = this.#unasked = false;
  }

  /** Lets go of what is gone, and selects a piece of this user's when its turn comes. Call it before drawing. */
  follow(seen: Perspective): void {
    if (this.piece && !seen.has(this.piece)) this.piece = undefined;
    if (this.group) {
      const units = groupable(seen);
      this.group = seen.state.over ? undefined : this.group.filter((unit) => isAmong(units, unit));
    }
    const [before, now] = [this.#inTurn, pieceInTurn(seen)];
    this.#inTurn = now;
    if (!now || sameRef(before, now) || sameRef(this.piece, now) || !fallsTo(seen, now)) return;
    // A group that is left over from earlier would hide the desk of a piece that is not in it.
    if (isAmong(this.group ?? [], now)) return;
    this.set(now);
    this.#unasked = true;
  }

  /** A click on the field. `adds` is set where a modifier key is held, and `shown` while the selection's desk is in sight. */
  pick(seen: Perspective, handle: string | undefined, { adds = false, shown = true } = {}): void {
    const ref = seen.refAt(handle);
    const units = adds || this.group ? groupable(seen) : [];
    if (this.group && (adds || this.gathers)) return this.toggle(seen, handle);
    if (
      adds &&
      ref &&
      this.piece &&
      !sameRef(this.piece, ref) &&
      [this.piece, ref].every((one) => isAmong(units, one))
    ) {
      this.group = [this.piece, ref];
      this.piece = undefined;
      return;
    }
    // Someone who was about to select this piece anyway must not find it deselected.
    const again = shown && !this.#unasked && sameRef(this.piece, ref);
    this.set(again ? undefined : ref);
  }

  /** Adds a unit to the group, or all of an army's. If they are in it already, they leave it. */
  toggle(seen: Perspective, handle: string | undefined): void {
    const ref = seen.refAt(handle);
    const group = this.group ?? [];
    const named = groupable(seen).filter((unit) =>
      ref?.kind === "army" ? armyIdOf(seen.state, unit) === ref.id : sameRef(unit, ref),
    );
    const newcomers = named.filter((unit) => !isAmong(group, unit));
    this.group = newcomers.length > 0 ? [...group, ...newcomers] : group.filter((unit) => !isAmong(named, unit));
  }

  /** Begins a group, with the unit that is selected, or ends it. */
  toggleGroup(seen: Perspective): void {
    const { piece, group } = this;
    this.set(undefined);
    if (group) return;
    this.group = groupable(seen).filter((unit) => sameRef(unit, piece));
    this.gathers = true;
  }
}
