// The marks on a scenario's phrases that keep them from players, and how a view reads them.
import { armyRef, type Phrase } from "../phrase.ts";
import type { BattleState } from "../state.ts";
import type { View } from "../view.ts";

type Secret = NonNullable<Phrase["secret"]>;

const DEED = "deed:";

/** For the GM alone. */
export const backstage = (state: BattleState): Secret => ({ of: armyRef(state.armies[0].id), kind: "backstage" });

/** For one army's players. */
export const armysOwn = (army: string): Secret => ({ of: armyRef(army), kind: "plans" });

/** For one army's players, until the deed is settled. */
export const secretDeed = (army: string, deed: string): Secret => ({ of: armyRef(army), kind: DEED + deed });

export function isUntold(view: View, { of, kind }: Secret): boolean {
  const { reader } = view.veil(of);
  if (!reader) return false;
  if (kind === "backstage") return true;
  if (reader === "friend") return false;
  if (!kind.startsWith(DEED)) return kind === "plans";
  return !view.state.scenario?.deeds.some(({ id, outcome }) => DEED + id === kind && outcome !== null);
}
