// The GM's page for the automatic commander.
import { armyRef, type Ref } from "../../engine/phrase.ts";
import { armyIdOf } from "../../engine/state.ts";
import { turnOf } from "../../engine/turn.ts";
import { commanderMarksReady, delegatedArmies } from "../../referee/delegating.ts";
import type { Perspective } from "../perspective.ts";

/** For each army in which no player commands something: all that the commander would play there. */
export function commanderOf(seen: Perspective) {
  const { battle, state, display, control } = seen;
  const isInPlay = ({ kind, id }: Ref) => kind !== "army" && !display.tiles[kind](state, id).gone;
  const unattended = control.unattended();
  const delegated = delegatedArmies(battle);

  const armies = state.armies.flatMap(({ id, name }) => {
    const own = unattended.filter((ref) => armyIdOf(state, ref) === id);
    const pieces = own
      .filter(isInPlay)
      .toSorted((one, other) => Number(one.kind !== "unit") - Number(other.kind !== "unit"));
    const leadsArmy = own.some(({ kind }) => kind === "army");
    const inCharge = delegated.includes(id);
    if (pieces.length === 0 && !leadsArmy && !inCharge) return [];
    const notes = [
      leadsArmy && `${battle.rules.id}.generalsChoices`,
      leadsArmy &&
        turnOf(battle.rules, state, "sealed") &&
        (commanderMarksReady(battle, control, id) ? "commander.marksReady" : "commander.leavesReady"),
    ];
    return {
      handle: seen.handleOf(armyRef(id)),
      side: seen.sideOf(id),
      inCharge,
      label: seen.say(inCharge ? "commander.relieve" : "commander.delegate", { army: name }),
      pieces: pieces.map((ref) => ({ name: seen.name(ref), handle: seen.handleOf(ref) })),
      note: notes.flatMap((key) => (key ? seen.say(key) : [])).join(" "),
    };
  });
  return { armies };
}
