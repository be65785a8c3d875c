// Ways to change what a player may not know. A rule that brings a new secret adds it here, and new pieces or orders go
// in random-battles.ts and random-play.ts.
import { anyCelesiaBattle, anyCrusadeBattle } from "./random-battles.ts";

/** Each edits a copy of a state. `veilOf` takes the kind of a piece, and the piece. */
function otherCrusadeSecrets(state, veilOf, { between, oneOf }) {
  for (const unit of state.units) {
    const { hidden, numbers, health } = veilOf("unit", unit);
    if (hidden && unit.type !== "artillery") Object.assign(unit, { type: oneOf(["infantry", "cavalry"]), traits: [] });
    if (numbers) {
      Object.assign(unit, { quality: oneOf(["levy", "elite"]), soldiers: between(1, 900), skill: between(0, 5) });
      // Roughly how it is faring stays the same.
      for (const stat of ["morale", "maxMorale", "lowestMorale"]) if (unit[stat] > 0) unit[stat] *= 2;
    }
    if (health && unit.morale > 0) unit.morale = between(1, unit.maxMorale);
  }
  for (const one of state.characters.filter((character) => veilOf("character", character).numbers))
    Object.assign(one, {
      command: between(0, 5),
      combat: between(0, 5),
      stress: between(0, 9),
      fatePoints: between(0, 5),
    });
}

function otherCelesiaSecrets(state, veilOf, { between, oneOf }) {
  const boon = () => oneOf([null, "triage", "loyalty", "holdTheLine"]);
  for (const unit of state.units) {
    const { sealed = [], numbers } = veilOf("unit", unit);
    if (sealed.includes("tactics")) unit.tactic = oneOf(["standard", "skirmishers", "cautiousCombat"]);
    if (sealed.includes("boons")) unit.boon = boon();
    if (numbers) Object.assign(unit, { morale: between(-9, 9), defense: between(-5, 5), pending: unit.pending * 2 });
  }
  for (const army of state.armies) {
    const { sealed = [], numbers } = veilOf("army", army);
    if (sealed.includes("boons")) army.boon = boon();
    if (sealed.includes("strategy")) army.strategy = oneOf(["holdFirm", "allOut"]);
    if (numbers) army.morale = between(-9, 9);
  }
  for (const one of state.characters) if (veilOf("character", one).numbers) one.leadership = between(0, 9);
}

export const RULE_SETS = [
  { name: "Crusade", anyBattle: anyCrusadeBattle, otherSecrets: otherCrusadeSecrets },
  { name: "Celesia", anyBattle: anyCelesiaBattle, otherSecrets: otherCelesiaSecrets },
];

/** The same step with other secrets in its report. What it came to, as far as that is public, stays the same. */
export function withOtherWorking(step, veil, { between }) {
  const otherWords = (_key, value) =>
    value?.secret && veil(value.secret.of).sealed?.includes(value.secret.kind)
      ? { key: "verbatim", values: { text: "Leak" }, secret: value.secret }
      : value;
  const leak = (amount) => ({ key: "verbatim", values: { text: "Leak" }, amount });
  const shifted = (terms, by) => [...terms, leak(by)];
  const other = JSON.parse(JSON.stringify(step, otherWords));

  for (const line of other.report) {
    const by = between(1, 5);
    if (line.kind === "note") {
      if ((line.secretOf && veil(line.secretOf).numbers) || (step.privateDice && line.tellsDice))
        line.text.key = "leak";
    } else if (line.kind === "roll") {
      const { check } = line;
      const { numbers, sealed } = veil(check.by);
      if (step.privateDice) Object.assign(line, { face: 1, total: line.total + by });
      if (numbers && check.difficulty !== undefined) check.difficulty += by;
      if ((numbers || sealed?.length) && check.skill) {
        check.skill.amount -= by;
        check.modifiers = shifted(check.modifiers, by);
      }
    } else {
      const { numbers, health, secretStats } = veil(line.of);
      if (numbers || health) Object.assign(line, { before: line.before + by, after: line.after + by });
      if (step.privateDice) line.causes = shifted(shifted(line.causes, by), -by);
      if (secretStats?.includes(line.stat))
        Object.assign(line, { after: line.after + by, causes: shifted(line.causes, by) });
    }
  }
  return other;
}
