// How a character's token appears. As with a unit's, it shows only what every player may know.
import { iconPath, tokenPath } from "../../displays/art.ts";
import { characterRef } from "../../engine/phrase.ts";
import { byId } from "../../engine/state.ts";
import { plainView } from "../../engine/view.ts";
import type { Battle } from "../../referee/battle.ts";
import { Control } from "../../referee/control.ts";
import { playersAt, type Table } from "../../referee/table.ts";
import { PLAIN_TOKEN, type TokenAppearance } from "./token-appearance.ts";

export interface CharacterTokenAppearance extends TokenAppearance {
  fallen: boolean;
}

/** By the icon of a character's role. */
const PORTRAITS: Partial<Record<string, string>> = { crown: "knight-banner", "hat-wizard": "wizard-face" };

/** For a character whose name is secret. `side` is 0 for the attacker. */
export const strangerPicture = (side: number): string => tokenPath(iconPath("barbute"), side);

export const FALLEN_PICTURE = iconPath("status-broken");

export const sideOfCharacter = ({ state }: Battle, id: string): number =>
  state.armies.findIndex((army) => army.id === byId(state.characters, id).army);

/** For a character who has no picture of their own. */
export function rolePicture(battle: Battle, id: string): string {
  const { role } = battle.display.tiles.character(battle.state, id);
  return tokenPath(iconPath(PORTRAITS[role.icon] ?? "visored-helm"), sideOfCharacter(battle, id));
}

export function characterAppearances(battle: Battle, table: Table): (character: string) => CharacterTokenAppearance {
  const { display, state } = battle;
  const control = new Control(battle, table);
  const views = [plainView(state), ...playersAt(table).map((player) => control.viewFor(player))];
  return (character) => {
    const ref = characterRef(character);
    const veils = views.map((view) => view.veil(ref));
    return {
      ...PLAIN_TOKEN,
      hidden: !state.over && veils.some(({ hidden }) => hidden),
      named: veils.every(({ alias }) => !alias),
      fallen: display.tiles.character(state, character).gone !== undefined,
      commanders: state.over ? [] : playersAt(table).filter((player) => control.commands(player, ref)),
    };
  };
}
