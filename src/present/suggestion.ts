import { suggest } from "../engine/commander.ts";
import type { Ref } from "../engine/phrase.ts";
import { commanderFor } from "../rules/commanders.ts";
import type { Perspective } from "./perspective.ts";

/** From this user's own view, so that advice cannot give a secret away. */
export const suggestionFor = ({ battle, state }: Perspective, piece: Ref) =>
  suggest(commanderFor(battle.rules), state, piece);
