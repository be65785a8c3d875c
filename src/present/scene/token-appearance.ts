// A token is the same for everyone, so it shows only what every player may know.
import type { Display } from "../../displays/display.ts";
import { DISPLAYS } from "../../displays/index.ts";
import { unitRef } from "../../engine/phrase.ts";
import type { BattleState } from "../../engine/state.ts";
import { plainView } from "../../engine/view.ts";
import type { Battle } from "../../referee/battle.ts";
import { Control } from "../../referee/control.ts";
import { playersAt, type Table, type TableUser } from "../../referee/table.ts";

export interface TokenAppearance {
  hidden: boolean;
  named: boolean;
  /** With a maximum of 0 there is no bar. */
  gauge: { value: number; max: number };
  statuses: string[];
  /** The players who may move it. */
  commanders: TableUser[];
}

/** How a token looks when it stands for no unit. */
export const PLAIN_TOKEN: TokenAppearance = {
  hidden: false,
  named: true,
  gauge: { value: 0, max: 0 },
  statuses: [],
  commanders: [],
};

/** Every icon that a token of any rule set can show. */
export const STATUSES = [...new Set(["engaged", "acted", ...DISPLAYS.flatMap(({ tiles }) => tiles.statuses)])];

function statusesIn(display: Display, state: BattleState, unit: string): string[] {
  const { acted, engagedWith, gone } = display.tiles.unit(state, unit);
  const passing: (string | false)[] = gone || state.over ? [] : [engagedWith.length > 0 && "engaged", acted && "acted"];
  return [...passing.filter((status) => status !== false), ...display.tiles.statusesOf(state, unit)];
}

export function tokenAppearances(battle: Battle, table: Table): (unit: string) => TokenAppearance {
  const { display, state } = battle;
  const control = new Control(battle, table);
  const views = [plainView(state), ...playersAt(table).map((player) => control.viewFor(player))];
  return (unit) => {
    const ref = unitRef(unit);
    const veils = views.map((view) => view.veil(ref));
    const hidden = !state.over && veils.some((veil) => veil.hidden);
    const roughest = views.find((view) => view.veil(ref).numbers)?.state ?? state;
    const { value, max } = display.tiles.unit(roughest, unit).gauge;
    const known = views.map((view) => statusesIn(display, view.state, unit));
    return {
      hidden,
      named: veils.every(({ alias }) => !alias),
      gauge: veils.some(({ health }) => health) ? PLAIN_TOKEN.gauge : { value: Math.max(0, value), max },
      statuses: hidden ? [] : known.reduce((shared, seen) => shared.filter((status) => seen.includes(status))),
      commanders: state.over ? [] : playersAt(table).filter((player) => control.commands(player, ref)),
    };
  };
}
