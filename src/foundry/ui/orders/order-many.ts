import type { Perspective } from "../../../present/perspective.ts";

/** No button leads here: the desk's `several` selects units. */
export const orderMany = (_seen: Perspective): undefined => undefined;
