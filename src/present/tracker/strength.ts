// Both armies' strength as one bar, and how it has moved in this round.
import { armyRef, unitRef } from "../../engine/phrase.ts";
import type { BattleState } from "../../engine/state.ts";
import { totalOf } from "../../engine/total.ts";
import { plainView, type View } from "../../engine/view.ts";
import { signed } from "../../text/narrator.ts";
import type { Perspective } from "../perspective.ts";

function viewAtRoundStart({ battle, control, user }: Perspective): View {
  const state = battle.log.stateAt(battle.log.roundKey);
  return user.isGM ? plainView(state) : battle.rules.view(state, control.viewerOf(user));
}

/** What each unit in sight counts for now, and counted for as the round began. */
function unitsInSight(seen: Perspective) {
  const { display, view } = seen;
  const start = viewAtRoundStart(seen);
  const wereThere = new Set(start.state.units.map(({ id }) => id));
  const units = seen.state.units
    .map(({ id, army }) => ({ id, army, veil: view.veil(unitRef(id)) }))
    .filter(({ veil }) => !veil.hidden);

  // A unit whose numbers are secret is taken to be as large as the average one that is known.
  const known = units.filter(({ veil }) => !veil.numbers).map(({ id }) => display.tiles.strength(view.state, id).max);
  const guessedSize = known.length > 0 ? totalOf(known) / known.length : 1;

  return units.map(({ id, army, veil }) => {
    const strengthIn = (state: BattleState) => {
      const { value, max } = display.tiles.strength(state, id);
      return veil.numbers ? (value / max) * guessedSize : value;
    };
    const now = strengthIn(view.state);
    const then = start.veil(unitRef(id));
    // How a unit fared while it could not be made out stays unknown.
    const wasUnclear = veil.health || then.hidden || then.health || !then.numbers !== !veil.numbers;
    const before = !wereThere.has(id) ? 0 : wasUnclear ? now : strengthIn(start.state);
    return { army, now, before, guessed: veil.numbers || veil.health };
  });
}

export function strengthOf(seen: Perspective) {
  const units = unitsInSight(seen);
  const whole = { now: totalOf(units.map(({ now }) => now)), before: totalOf(units.map(({ before }) => before)) };

  // An army of which nothing is in sight is not known to be weak, so the bar then favours neither.
  const isUnseen = (id: string) => !seen.user.isGM && !units.some(({ army }) => army === id);
  const isBlind = seen.state.armies.some(({ id }) => isUnseen(id));

  function armyOf(id: string) {
    const own = units.filter(({ army }) => army === id);
    const [now, before] = [totalOf(own.map((unit) => unit.now)), totalOf(own.map((unit) => unit.before))];
    const guessed = isUnseen(id) || own.some((unit) => unit.guessed);
    const trend = now < before ? "down" : now > before ? "up" : "steady";
    const [army, change] = [armyRef(id), signed(now - before)];
    const percentOf = (part: number, all: number) => (all > 0 && !isBlind ? Math.round((100 * part) / all) : 50);
    return {
      side: seen.sideOf(id),
      share: percentOf(now, whole.now),
      shareBefore: percentOf(before, whole.before),
      guessed,
      figure: guessed ? seen.say("figure.unknown") : String(now),
      trend: trend === "steady" ? undefined : trend,
      change: guessed ? undefined : change,
      sentence: seen.say(`strength.${guessed ? "guessed" : "known"}.${trend}`, {
        army,
        ...(!guessed && { now, change: Math.abs(now - before) }),
      }),
    };
  }

  const [attacker, defender] = [armyOf(seen.state.armies[0].id), armyOf(seen.state.armies[1].id)];
  const swing = attacker.share - attacker.shareBefore;
  return {
    armies: [attacker, defender],
    /** The stretch of the bar that has changed hands. */
    swing: swing !== 0 && { from: Math.min(attacker.share, attacker.shareBefore), width: Math.abs(swing) },
    label: seen.say("strength.label", {
      measure: seen.say(`strength.measure.${seen.battle.rules.id}`),
      attacker: attacker.sentence,
      defender: defender.sentence,
    }),
  };
}
