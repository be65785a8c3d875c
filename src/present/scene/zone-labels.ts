// A label on a map is the same for everyone, so it tells only what every player may know of its zone.
import { plainView } from "../../engine/view.ts";
import type { Battle } from "../../referee/battle.ts";
import { Control } from "../../referee/control.ts";
import { playersAt, type Table } from "../../referee/table.ts";
import { type Dictionary, Narrator } from "../../text/narrator.ts";

/** By zone: its name, and below it a line for each piece of terrain and each wall. The first zone also names the sky. */
export function zoneLabels(battle: Battle, table: Table, dictionary: Dictionary): (zone: string) => string {
  const control = new Control(battle, table);
  const views = [plainView(battle.state), ...playersAt(table).map((player) => control.viewFor(player))];
  const readers = views.map((view) => ({ state: view.state, narrator: new Narrator(dictionary, view) }));
  return (zone) => {
    const [heading = "", ...details] = readers
      .map(({ state, narrator }) => {
        const { name, caption, army, marks } = battle.display.field.zone(state, zone);
        const { field } = battle.display;
        const sky =
          zone === field.rows[0]?.zones[0]?.id
            ? (field.conditions?.(state) ?? []).filter(({ brief, grave }) => brief && !grave)
            : [];
        // A caption leaves out whose ground it is, which the tracker shows by its colour.
        return [army ? name : caption, ...[...marks, ...sky].map(({ label, brief }) => brief ?? label)].map((line) =>
          narrator.say(line),
        );
      })
      .reduce((shared, seen) => shared.filter((line) => seen.includes(line)));
    // A place is often named after its wall.
    return (details[0]?.startsWith(heading) ? details : [heading, ...details]).join("\n");
  };
}
