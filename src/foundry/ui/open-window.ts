// One window opens another by its name, so that none imports another and each loads when it is first wanted.
import type { Ref } from "../../engine/phrase.ts";
import type { Muster } from "../../engine/ruleset.ts";

/** The army that the troop browser is opened for. */
export interface Recipient {
  name: string;
  ruleset: string;
  add(muster: Muster): Promise<void>;
}

export interface TrackerOptions {
  /** A tracker that opens by itself leaves the focus where the user has it. */
  focus?: boolean;
  select?: Ref;
  /** One of the selected piece's orders, to be chosen as a click on it would. */
  command?: string;
}

/** By window, what it is opened with. */
interface Arguments {
  tracker: [options?: TrackerOptions];
  panel: [actor: Actor];
  story: [options?: { focus?: boolean }];
  battles: [];
  newUnit: [];
  hostMapping: [];
  readyBattles: [];
  troops: [recipient?: Recipient];
  houseRules: [ruleset?: string];
  setup: [draftId: string];
  reinforcements: [battleId: string];
  forecast: [battleId: string];
  aftermath: [battleId: string];
  chronicle: [battleId: string, options?: { focus?: boolean }];
  camp: [battleId: string, army: string];
}

export type Openers = { [Name in keyof Arguments]: (...parts: Arguments[Name]) => Promise<unknown> };

let openers: Openers | undefined;

export function registerWindows(all: Openers): void {
  openers = all;
}

export async function openWindow<Name extends keyof Arguments>(name: Name, ...parts: Arguments[Name]): Promise<void> {
  await openers?.[name](...parts);
}
