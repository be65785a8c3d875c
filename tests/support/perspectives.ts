// A battle as one user sees it, with no page and no host.
import { oddsContext } from "../../src/present/orders/odds.ts";
import { refsOf } from "../../src/engine/state.ts";
import { playedRecord } from "../../src/files/record.ts";
import { cardContext } from "../../src/present/cards/card.ts";
import { deedsInHand } from "../../src/present/scenario/deeds.ts";
import { deskOf } from "../../src/present/orders/desk.ts";
import { menuFor, nameOfAim } from "../../src/present/orders/menu.ts";
import { Perspective } from "../../src/present/perspective.ts";
import { pieceContext } from "../../src/present/pieces.ts";
import { promptOf } from "../../src/present/status/prompt.ts";
import { storyOf } from "../../src/present/scenario/story.ts";
import { fieldOf } from "../../src/present/tracker/field.ts";
import { logOf } from "../../src/present/tracker/log.ts";
import { strengthOf } from "../../src/present/tracker/strength.ts";
import { Battle } from "../../src/referee/battle.ts";
import { english } from "../../src/text/english.ts";
import { inEnglish, play } from "./battles.ts";

const GM = { id: "gm", name: "GM", isGM: true, active: true };
const ANN = { id: "ann", name: "Ann", isGM: false, active: true };

/** Entries have the keys `e0`, `e1` and so on. */
export function recordOf({ ruleset, plan, start, steps }) {
  const entries = Object.fromEntries(
    steps.map((step, at) => [
      `e${at}`,
      JSON.stringify({ ...step, key: `e${at}`, parent: at === 0 ? "start" : `e${at - 1}`, batch: `b${at}` }),
    ]),
  );
  const head = Object.keys(entries).at(-1) ?? "start";
  return { ...playedRecord(ruleset, plan, { start, steps: [] }, () => ""), entries, head, tip: head };
}

export function recordOfFile(json) {
  const played = play(json);
  if (played.refused) throw new Error(`Order ${played.refused.index}: ${inEnglish(played.refused.reason)}`);
  return recordOf(played);
}

/** Without `holds` it is the GM's. With it, that of a player who has been handed those pieces. */
export function perspective(record, { holds, ...settings } = {}) {
  const handed = JSON.stringify((holds ?? []).map((piece) => ({ piece, user: ANN.id })));
  const battle = new Battle("battle", "Battle", { ...record, handed });
  if (battle.damage) throw new Error("The record is damaged.");
  const table = { users: [GM, ANN], settings, battleId: battle.id, owns: () => false };
  return new Perspective(battle, table, holds ? ANN : GM, english);
}

/** The card of each entry, undone ones too. */
export const cardsOf = (seen) =>
  seen.battle.log.line.flatMap(({ key }) => cardContext({ kind: "orders", entries: [key] }, seen).steps);

const listed = (terms) => terms.map(({ label, amount }) => `${label} ${amount}`).join(", ");

function lineText({ roll, change, note, sections }) {
  if (sections) return sections.label;
  if (note) return note.text;
  if (roll)
    return `${roll.who}, ${roll.label}: ${roll.face} (${listed(roll.terms)}) = ${roll.total} ${roll.verdict ?? ""}`.trim();
  const span = change.span ? ` ${change.span.before} → ${change.span.after}` : "";
  return `${change.who} ${change.stat} ${change.amount}${span} (${listed(change.causes)})`;
}

/** Each card as its headline and then its lines. */
export const cardTexts = (seen) => cardsOf(seen).map(({ headline, lines }) => [headline, ...lines.map(lineText)]);

function menuWords(seen, ref) {
  return menuFor(seen, ref).map(({ label, hint, whyNot, choices, open }) => ({
    words: [label, hint, whyNot].map((text) => text && seen.say(text)),
    targets: choices.map(({ aim, refusal }) => [nameOfAim(seen, aim), refusal && seen.say(refusal)]),
    odds: open[0] && oddsContext(seen, open[0].order),
  }));
}

/** All that is shown of a scenario. The window holds all that the strip does. */
export const storyShown = (seen) => ({
  story: storyOf(seen),
  inHand: deedsInHand(seen),
  desks: refsOf(seen.state)
    .filter((ref) => seen.commands(ref))
    .map((ref) => deskOf(seen, ref, { unfolded: true })),
});

/** All that is shown of the battle as it stands: tiles, details, menus, odds and the prompt. */
export const presentOf = (seen) => ({
  field: fieldOf(seen, undefined, undefined),
  strength: strengthOf(seen),
  pieces: refsOf(seen.state)
    .filter((ref) => seen.sees(ref))
    .map((ref) => ({ ...pieceContext(seen, ref), menu: menuWords(seen, ref) })),
  prompt: promptOf(seen),
  ...storyShown(seen),
});

export const pastOf = (seen) => ({ cards: cardsOf(seen), log: logOf(seen, Infinity, new Set()) });

export const everythingShown = (seen) => JSON.stringify([presentOf(seen), pastOf(seen)]);
