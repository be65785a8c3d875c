// The picture of the field: zones, the tiles in them, and the melees between.
import { armyRef, characterRef, type Ref, unitRef } from "../../engine/phrase.ts";
import type { Side } from "../../engine/sides.ts";
import type { Command } from "../orders/menu.ts";
import { withWayRound } from "../orders/overrules.ts";
import type { Perspective } from "../perspective.ts";
import { characterContext, markContext, unitContext } from "../pieces.ts";
import type { Zone } from "../../displays/display.ts";
import { attacksOf } from "./attacks.ts";
import { columnsFor, shareColumns } from "./columns.ts";
import type { DrawnTiles } from "./drawn-tiles.ts";
import { groundContext, sceneryOf } from "./ground.ts";

/** With more units than this on the field, tiles shrink. */
const ROOMY_UNITS = 12;

/** With more units than this, tiles neither dim nor stretch, since either would have all of them drawn again. */
const CROWD = 40;

type Tile = ReturnType<typeof unitContext>;

/** The groups of units that are joined by engagements. */
function meleesAmong<Member extends Pick<Tile, "handle" | "foes">>(tiles: readonly Member[]): Member[][] {
  const left = new Map(tiles.filter(({ foes }) => foes.length > 0).map((tile) => [tile.handle, tile]));
  const gather = (handle: string): Member[] => {
    const tile = left.get(handle);
    left.delete(handle);
    return tile ? [tile, ...tile.foes.flatMap(gather)] : [];
  };
  return [...left.keys()].map(gather).filter((melee) => melee.length > 0);
}

const ofSide = <Member extends { side: Side }>(members: readonly Member[], side: Side) =>
  members.filter((one) => one.side === side);

export function fieldOf(
  seen: Perspective,
  selected: Ref | undefined,
  armed: Command | undefined,
  group: readonly Ref[] = [],
  drawn?: DrawnTiles,
) {
  const { state, display } = seen;
  const chosen = selected && seen.handleOf(selected);
  const grouped = new Set([chosen, ...group.map((unit) => seen.handleOf(unit))]);
  const isSelected = (handle: string) => grouped.has(handle);

  const crowded = state.units.length > CROWD;
  const dims = armed !== undefined && !crowded;

  /** How something stands to the selection and to the order that awaits its target. */
  function lightOf(handle: string) {
    const choice = armed?.choices.find(({ target }) => target === handle);
    const light = choice && !choice.refusal ? "target" : isSelected(handle) ? "selected" : dims ? "dimmed" : "";
    return {
      light,
      selected: isSelected(handle),
      whyNot: choice?.refusal && withWayRound(seen, selected, choice.refusal),
    };
  }
  const lit = <Piece extends { handle: string }>(piece: Piece) => ({ ...piece, ...lightOf(piece.handle) });

  const tiles = state.units
    .filter(({ id }) => seen.sees(unitRef(id)))
    .map(({ id }) => {
      const unit = unitContext(seen, id);
      const tile = lit(unit);
      const movable = !tile.gone && !state.over && seen.commands(unitRef(id));
      const away = seen.battle.rules.stage.presenceOf(state, id) === "away";
      const leaders = tile.leaders.map(lit);
      const holdsLitLeader = leaders.some(({ light }) => light !== "dimmed");
      return {
        ...tile,
        light: tile.light === "dimmed" && holdsLitLeader ? "" : tile.light,
        movable,
        // When this changes, the tile slides.
        spot: tile.gone ? "gone" : [tile.zone, ...tile.foes].join(" "),
        away,
        facesSelected: tile.foes.includes(chosen ?? ""),
        leaders,
        kept: !tile.gone && drawn?.holds(tile.handle, [unit, tile.selected, tile.whyNot, movable, leaders]),
      };
    });
  const standing = tiles.filter(({ gone }) => !gone);

  function armyOf(id: string) {
    const side = seen.sideOf(id);
    const loose = state.characters.filter((character) => {
      if (character.army !== id || !seen.sees(characterRef(character.id))) return false;
      const { unit } = display.tiles.character(state, character.id);
      return unit === undefined || display.tiles.unit(state, unit).gone !== undefined;
    });
    return {
      ...lit({ handle: seen.handleOf(armyRef(id)), name: seen.name(armyRef(id)), side }),
      marks: display.tiles.army?.(state, id).map((mark) => markContext(seen, mark)),
      characters: loose.map((character) => lit(characterContext(seen, character.id))),
      fled: ofSide(tiles, side).filter(({ gone }) => gone),
    };
  }

  function zoneOf({ id, name: usual }: Zone, scenery = "grass") {
    const { name, caption, army, marks } = display.field.zone(state, id);
    const here = standing.filter(({ zone }) => zone === id);
    const free = here.filter(({ foes }) => foes.length === 0);
    const sides = (members: typeof here) => ({
      defenders: ofSide(members, "defender"),
      attackers: ofSide(members, "attacker"),
    });
    return {
      ...lit({ handle: seen.handleOf({ kind: "zone", id }) }),
      name: seen.say(name),
      caption: seen.say(caption),
      named: seen.say(caption) !== seen.say(usual),
      scenery: sceneryOf(marks) ?? (army ? "camp" : scenery),
      walled: marks.some(({ gauge }) => gauge && gauge.value > 0),
      side: army && seen.sideOf(army),
      marks: marks.map((mark) => groundContext(seen, mark)),
      ...sides(free),
      melees: meleesAmong(here)
        .map(sides)
        .map((melee) => ({
          ...melee,
          key: melee.attackers[0]?.handle ?? melee.defenders[0]?.handle,
          abreast: Math.max(melee.defenders.length, melee.attackers.length),
        })),
      load: here.length,
    };
  }

  const zones = display.field.rows.map((row) => row.zones.map((zone) => zoneOf(zone, row.scenery)));
  // Rows of several zones share their columns, so that a grid stays a grid.
  const lined = zones.filter((row) => row.length > 1);
  const grid = lined.length === zones.length;
  const dense = standing.length > ROOMY_UNITS;
  const columns = columnsFor(standing.length, grid);
  const loads = (lined[0] ?? []).map((_zone, column) =>
    lined.reduce((total, row) => total + (row[column]?.load ?? 0), 0),
  );
  const shares = shareColumns(loads, columns);

  return {
    battle: seen.battle.id,
    round: state.round,
    dense,
    crowded,
    columns,
    attacker: armyOf(state.armies[0].id),
    defender: armyOf(state.armies[1].id),
    grid,
    files: display.field.files?.map((name, column) => ({ name: seen.say(name), share: shares[column] })),
    rows: display.field.rows.map(({ name, side }, index) => {
      const row = zones[index] ?? [];
      return {
        name: name && seen.say(name),
        side,
        held: row.some(({ load }) => load > 0),
        // How far it lies behind the front, from 0 to 1.
        depth: Math.abs(2 * index + 1 - zones.length) / (zones.length - 1),
        zones: row.map((zone, column) => ({ ...zone, share: row.length > 1 ? shares[column] : columns })),
      };
    }),
    attacks: attacksOf(seen),
    aimer: chosen,
  };
}
