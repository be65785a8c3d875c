// What a character's command panel gives orders for.
import { armyRef, type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import { armyIdOf } from "../../engine/state.ts";
import type { Perspective } from "../perspective.ts";

/** A character, their unit, and for a general the army and the units that answer to it. */
function charge(seen: Perspective, character: Ref): Ref[] {
  const { rules, state } = seen.battle;
  const answersTo = (ref: Ref, superior: Ref) => rules.superiors(state, ref).some((above) => sameRef(above, superior));
  const own = seen.display.tiles.character(state, character.id).unit;
  const army = armyRef(armyIdOf(state, character));
  const unled = state.units.filter(
    ({ id }) => id !== own && answersTo(unitRef(id), army) && !seen.display.tiles.unit(state, id).gone,
  );
  return [
    character,
    ...(own === undefined ? [] : [unitRef(own)]),
    ...(answersTo(army, character) ? [army, ...unled.map(({ id }) => unitRef(id))] : []),
  ];
}

/** A character's own charge, and then whatever else the GM has handed to this user. */
export function panelPieces(seen: Perspective, character: Ref | undefined): Ref[] {
  const handed = seen.battle.handed
    .filter(({ user, piece }) => user === seen.user.id && seen.has(piece))
    .map(({ piece }) => piece);
  const all = [...(character ? [character] : []), ...handed].flatMap((ref) =>
    ref.kind === "character" ? charge(seen, ref) : [ref],
  );
  return all.filter((ref, index) => seen.sees(ref) && all.findIndex((other) => sameRef(other, ref)) === index);
}
