// Rosters, in and out. The spreadsheet libraries load only when one is wanted.
import { Fault, line } from "../../../engine/line.ts";
import { addMuster, detachment } from "../../../engine/muster.ts";
import type { Fields, Muster } from "../../../engine/ruleset.ts";
import { actorFromMuster, createUnitActors, musterOfActor } from "../../actors/recruits.ts";
import { download } from "../../download.ts";
import { uiOfActor } from "../../rulesets/index.ts";
import type { RulesetUi } from "../../rulesets/ruleset-ui.ts";
import { faultSaying, notify, say } from "../../words.ts";
import { faultText } from "../form-window.ts";

export interface RosterTarget {
  ui: RulesetUi;
  title: string;
  /** The options of the battle that it is for. With `settled` it has started. */
  options?: Fields;
  settled?: boolean;
  take(muster: Muster): Promise<void>;
}

export async function importRoster(target: RosterTarget): Promise<void> {
  const { RosterDialog } = await import("./roster-dialog.ts");
  await new RosterDialog(target).render({ force: true });
}

export async function exportRoster({ rules }: RulesetUi, name: string, muster: Muster): Promise<void> {
  const { writeRoster } = await import("../../../files/roster/write.ts");
  download(writeRoster(rules, muster), name, "csv");
}

export function importActors(ui: RulesetUi): Promise<void> {
  return importRoster({
    ui,
    title: say("roster.asActors", { ruleset: line(`${ui.rules.id}.name`) }),
    async take(muster) {
      const parts = muster.units.map((unit) => ({ unit, own: detachment(ui.rules, muster, unit) }));
      await createUnitActors(
        ui,
        parts.map(({ unit, own }) => actorFromMuster(ui, unit, own)),
      );
      notify("info", say("roster.actorsMade", { count: parts.length }));
      const loose = muster.characters.filter((one) => !parts.some(({ own }) => own.characters.includes(one)));
      if (loose.length > 0)
        notify("warn", say("roster.noActorFor", { names: loose.map(({ name, id }) => name ?? id) }));
    },
  });
}

export function exportActors(ui: RulesetUi): Promise<void> {
  const muster = { units: [], characters: [] };
  for (const actor of game.actors.filter((one) => uiOfActor(one) === ui && !one.flags.battleline?.base)) {
    try {
      addMuster(ui.rules, muster, musterOfActor(ui, actor));
    } catch (error) {
      throw faultSaying(say("invalid.at", { field: actor.name, problem: faultText(error, [ui.rules.id]) }));
    }
  }
  if (muster.units.length === 0) throw new Fault(line("roster.noActors"));
  return exportRoster(ui, say(`${ui.rules.id}.name`), muster);
}
