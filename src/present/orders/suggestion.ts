import { suggest } from "../../engine/commander.ts";
import type { Ref } from "../../engine/phrase.ts";
import { loadCommander } from "../../rules/commanders.ts";
import type { Perspective } from "../perspective.ts";

/** From this user's own view, so that advice cannot give a secret away. */
export const suggestionFor = async ({ battle, state }: Perspective, piece: Ref) =>
  suggest(await loadCommander(battle.rules.id), state, piece);
