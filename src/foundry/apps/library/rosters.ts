// Rosters, in and out. The spreadsheet libraries load only when one is wanted.
import type { Display } from "../../../displays/display.ts";
import { displayOfActor } from "../../../displays/index.ts";
import { addMuster, detachment } from "../../../engine/muster.ts";
import { Fault, phrase } from "../../../engine/phrase.ts";
import { createUnitActors } from "../../hosts/actor-support.ts";
import { actorFromMuster, musterOfActor } from "../../hosts/recruits.ts";
import { faultSaying, notify, say } from "../../platform/words.ts";
import { faultText } from "../../ui/form-window.ts";
import type { RosterTarget } from "./roster-dialog.ts";
import { exportRoster } from "./roster-export.ts";

export async function importRoster(target: RosterTarget): Promise<void> {
  const { RosterDialog } = await import("./roster-dialog.ts");
  await new RosterDialog(target).render({ force: true });
}

export function importActors(display: Display): Promise<void> {
  return importRoster({
    display,
    title: say("roster.asActors", { ruleset: phrase(`${display.rules.id}.name`) }),
    async take(muster) {
      const parts = muster.units.map((unit) => ({ unit, own: detachment(display.rules, muster, unit) }));
      await createUnitActors(
        display,
        parts.map(({ unit, own }) => actorFromMuster(display, unit, own)),
      );
      notify("info", say("roster.actorsMade", { count: parts.length }));
      const loose = muster.characters.filter((one) => !parts.some(({ own }) => own.characters.includes(one)));
      if (loose.length > 0)
        notify("warn", say("roster.noActorFor", { names: loose.map(({ name, id }) => name ?? id) }));
    },
  });
}

export function exportActors(display: Display): Promise<void> {
  const muster = { units: [], characters: [] };
  for (const actor of game.actors.filter((one) => displayOfActor(one) === display && !one.flags.battleline?.base)) {
    try {
      addMuster(display.rules, muster, musterOfActor(display, actor));
    } catch (error) {
      throw faultSaying(say("invalid.at", { field: actor.name, problem: faultText(error, [display.rules.id]) }));
    }
  }
  if (muster.units.length === 0) throw new Fault(phrase("roster.noActors"));
  return exportRoster(display, say(`${display.rules.id}.name`), muster);
}
