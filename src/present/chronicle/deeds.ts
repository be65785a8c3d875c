// What a scenario asked of the armies, and how each thing came out.
import { nameOf } from "../../engine/muster.ts";
import { armyRef, characterRef, unitRef } from "../../engine/phrase.ts";
import type { Deed, Objective } from "../../engine/scenario/schema.ts";
import type { Viewer } from "../../engine/view.ts";
import type { Teller } from "./teller.ts";

/** The best first, for where there are too many to list. */
const OUTCOMES = ["won", "lost", "open"] as const;
const ICONS = { won: "medal", lost: "ban", open: "minus" };
const MOST_LISTED = 16;

interface Item {
  outcome: (typeof OUTCOMES)[number];
  name: string;
  army: string;
  text: () => string;
}

function deedItem(teller: Teller, deed: Deed): Item {
  const { outcome, army } = deed;
  const name = nameOf(deed);
  if (!outcome) return { outcome: "open", name, army, text: () => teller.sentence("chronicle.deed.untried") };
  const settled = teller.annals.happenings.findLast(
    (one) => one.kind.startsWith("deed") && one.what === name && one.army === army,
  );
  const doers = deed.characters.map(characterRef).filter((ref) => teller.sees(ref, settled?.entry));
  const slots = { who: doers.length > 0 ? teller.few(doers) : armyRef(army), when: teller.when(settled?.round ?? 1) };
  const text = () => teller.sentence(`chronicle.deed.${outcome}`, slots, settled?.entry);
  return { outcome: outcome === "success" ? "won" : "lost", name, army, text };
}

function objectiveItem(teller: Teller, objective: Objective): Item {
  const { met, army, points } = objective;
  const key = met ? (points > 0 ? "chronicle.deed.scored" : "chronicle.deed.met") : "chronicle.deed.unmet";
  const text = () => teller.sentence(key, { army: armyRef(army), points: teller.counted("chronicle.points", points) });
  return { outcome: met ? "won" : "open", name: nameOf(objective), army, text };
}

export function deedsOf(teller: Teller) {
  const { deeds = [], objectives = [] } = teller.now.state.scenario ?? {};
  const items = [
    ...deeds.map((deed) => deedItem(teller, deed)),
    ...objectives.map((one) => objectiveItem(teller, one)),
  ];
  return items
    .sort((one, other) => OUTCOMES.indexOf(one.outcome) - OUTCOMES.indexOf(other.outcome))
    .slice(0, MOST_LISTED)
    .map(({ outcome, name, army, text }) => ({
      outcome,
      icon: ICONS[outcome],
      name,
      side: teller.sideOf(army),
      text: text(),
    }));
}

/** What the players never learned, for a chronicle that tells everything. */
export function backstageOf(teller: Teller, players: Viewer): string[] {
  const { rules, state } = teller.battle;
  const theirs = rules.view(state, players);
  const { events = [], objectives = [], deeds = [] } = state.scenario ?? {};
  const isUnknown = ({ secret, army }: Deed | Objective) => secret && !players.armies.includes(army);
  const quoted = (items: { id: string; name?: string }[]) =>
    items.map((item) => teller.words("chronicle.quoted", { name: nameOf(item) }));
  const secrets = {
    hidden: state.units.map(({ id }) => unitRef(id)).filter((ref) => theirs.veil(ref).hidden),
    plans: quoted(
      [...objectives.filter(({ met }) => !met), ...deeds.filter(({ outcome }) => !outcome)].filter(isUnknown),
    ),
    events: quoted(events.filter(({ fired }) => !fired)),
  };
  return Object.entries(secrets).flatMap(([kind, names]) =>
    names.length > 0 ? [teller.sentence(`chronicle.backstage.${kind}`, { names: teller.few(names) })] : [],
  );
}
