// Each army's roll of the lost, and what the battle cost it in soldiers.
import { characterRef, type Ref, unitRef } from "../../engine/phrase.ts";
import type { Teller } from "./teller.ts";
import { unitsOf } from "./verdict.ts";

/** Enough for an army of ten units and all their leaders. */
const MOST_NAMED = 20;

/** Units that are out of sight are not counted, and one whose numbers are secret leaves no count at all. */
function tollOf(teller: Teller, army: string): string[] {
  const { final, battle, now } = teller;
  const units = final.units.filter((unit) => unit.army === army && teller.sees(unitRef(unit.id)));
  if (units.map(({ id }) => now.veil(unitRef(id))).some(({ numbers, health }) => numbers || health)) return [];
  const count = units.reduce((total, { id }) => total + battle.rules.tollOn(final, id).casualties, 0);
  return count > 0
    ? [teller.sentence("chronicle.toll", { soldiers: teller.counted("chronicle.soldiers", count) })]
    : [];
}

export function fallenOf(teller: Teller) {
  const { final, battle, annals } = teller;
  const roundOf = ({ kind, id }: Ref) => (kind === "unit" ? annals.fates.get(id)?.round : undefined);
  return final.armies.map(({ id, name }) => {
    const characters = final.characters
      .filter((one) => one.army === id && battle.rules.stage.isOut(final, one.id))
      .map((one) => characterRef(one.id))
      .filter((ref) => teller.sees(ref));
    const units = unitsOf(teller, id, "lost").sort((one, other) => (roundOf(one) ?? 0) - (roundOf(other) ?? 0));
    const lost = [...characters, ...units];
    const away = unitsOf(teller, id, "away");
    const more = lost.length - MOST_NAMED;
    const named = (more > 1 ? lost.slice(0, MOST_NAMED) : lost).map((ref) => {
      const [{ fate }, round] = [battle.display.aftermath.tally(final, ref), roundOf(ref)];
      return {
        name: teller.label(ref),
        isCharacter: ref.kind === "character",
        fate: round === undefined ? teller.label(fate) : teller.words("chronicle.lostIn", { fate, round }),
      };
    });
    const text = [
      ...(lost.length === 0 ? [teller.sentence("chronicle.noneLost")] : []),
      ...(more > 1 ? [teller.sentence("chronicle.moreLost", { number: teller.number(more) })] : []),
      ...(away.length > 0 ? [teller.sentence("chronicle.away", { units: teller.few(away) })] : []),
      ...tollOf(teller, id),
    ];
    return { name, side: teller.sideOf(id), named, text: text.join(" ") };
  });
}
