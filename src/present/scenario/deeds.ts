// The deeds that are not yet settled, as this user may know of them.
import { nameOf } from "../../engine/muster.ts";
import { armyRef, characterRef } from "../../engine/phrase.ts";
import type { Job } from "../../engine/queue.ts";
import { isRecord } from "../../engine/schema.ts";
import { armyIdOf } from "../../engine/state.ts";
import { deedIdOf, isOfArmy, type OpenDeed, openDeeds, whyUnfit } from "../../referee/deeds.ts";
import { Synopsis } from "../../text/scenario/synopsis.ts";
import type { Perspective } from "../perspective.ts";

const isOwn = ({ control, user }: Perspective, army: string) => isOfArmy(control, user, army);

/** The other army learns who has offered, and of an idea that a player has had, only once the GM accepts. */
function knownDeeds(seen: Perspective): OpenDeed[] {
  return openDeeds(seen.battle).flatMap((deed): OpenDeed[] => {
    if (isOwn(seen, deed.plan.army)) return [deed];
    if (deed.plan.secret) return [];
    if (deed.stage === "playing" || deed.stage === "settling") return [deed];
    return deed.madeUp ? [] : [{ ...deed, characters: [], stage: "open" }];
  });
}

/** Whether a queued order is the roll for another army's secret deed. */
export function isSecretDeed(seen: Perspective, job: Job): boolean {
  const { deed } = job.order;
  const plan = isRecord(deed) ? deed : seen.battle.state.scenario?.deeds.find(({ id }) => id === deedIdOf(job));
  return plan?.secret === true && !isOwn(seen, String(plan.army));
}

/** The GM reads what hangs on a deed. A player reads only how it is decided. */
export function termsOf(seen: Perspective, { plan, proposed }: OpenDeed): string | undefined {
  const { rules } = seen.battle;
  if (seen.user.isGM && !proposed) return new Synopsis(seen.narrator, rules, seen.state).deed(plan);
  const { difficulty } = plan;
  return difficulty === undefined ? undefined : seen.say("deeds.needs", { difficulty, die: rules.stage.die });
}

function deedContext(seen: Perspective, deed: OpenDeed) {
  const { plan, stage, madeUp, proposed } = deed;
  const { isGM } = seen.user;
  const characters = deed.characters.map(characterRef).filter((ref) => seen.sees(ref));
  const who = characters.length > 0 ? characters : armyRef(plan.army);
  const status = stage === "offered" && proposed ? "proposed" : stage;
  return {
    id: plan.id,
    name: nameOf(plan),
    text: plan.text,
    secret: plan.secret,
    side: seen.sideOf(plan.army),
    stage,
    terms: termsOf(seen, deed),
    status: seen.say(`deeds.status.${status}`, { who, count: Math.max(1, characters.length) }),
    gm: isGM && stage !== "settling" ? { [stage]: true, madeUp } : undefined,
  };
}

export const deedsOf = (seen: Perspective) => knownDeeds(seen).map((deed) => deedContext(seen, deed));

/** What stays in sight: the deeds that are being played out, and for the GM those that wait for an answer. */
export const deedsInHand = (seen: Perspective) =>
  seen.battle.ventures.length === 0
    ? []
    : deedsOf(seen).filter(({ stage }) => stage === "playing" || (stage === "offered" && seen.user.isGM));

/** The deeds that a player's character can take on or has taken on. The GM has the scenario's window for this. */
export function deedsFor(seen: Perspective, character: string) {
  const { battle, state } = seen;
  const ref = characterRef(character);
  if (seen.user.isGM || state.over || !seen.commands(ref)) return undefined;
  const army = armyIdOf(state, ref);
  const rows = knownDeeds(seen)
    .filter(({ plan, stage }) => plan.army === army && stage !== "playing")
    .map((deed) => {
      const joined = deed.characters.includes(character);
      const mayChange = deed.stage !== "settling";
      return {
        ...deedContext(seen, deed),
        handle: seen.handleOf(ref),
        mayVolunteer: mayChange && !joined,
        mayStandDown: mayChange && joined,
      };
    });
  const mayPropose = state.scenario !== undefined;
  return (mayPropose || rows.length > 0) && !whyUnfit(battle, army, character) ? { rows, mayPropose } : undefined;
}
