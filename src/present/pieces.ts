// Units, characters and armies, ready for a template.
import type { Mark, UnitAppearance } from "../displays/display.ts";
import type { Figure } from "../displays/figure.ts";
import { armyRef, characterRef, type Ref, unitRef } from "../engine/phrase.ts";
import { armyIdOf, pieceAt } from "../engine/state.ts";
import { hidesWorking } from "../engine/view.ts";
import { declarationMarks } from "./status/declarations.ts";
import type { Perspective } from "./perspective.ts";
import { termContext } from "./cards/report.ts";

export const LOW_GAUGE_PERCENT = 34;

export const markContext = (seen: Pick<Perspective, "say">, { icon, label, brief, grave, fixed }: Mark) => ({
  icon,
  label: seen.say(label),
  brief: brief && seen.say(brief),
  grave,
  fixed,
});

export function figureContext(seen: Perspective, { label, value, max }: Figure) {
  const text = seen.name(value);
  return { label: seen.say(label), text: max === undefined ? text : seen.say("figure.of", { value, max }) };
}

function gaugeContext(seen: Perspective, ref: Ref, { gauge, pips }: UnitAppearance) {
  const { numbers, health } = seen.view.veil(ref);
  const label = seen.say(gauge.label);
  if (health) return { label, text: seen.say("figure.unknown"), percent: 0, unknown: true };
  const percent = Math.round((100 * Math.max(0, gauge.value)) / gauge.max);
  return {
    label,
    text: numbers ? "" : figureContext(seen, gauge).text,
    percent,
    pips: numbers ? undefined : pips?.map((part) => Math.round(100 * part)),
    low: percent <= LOW_GAUGE_PERCENT,
  };
}

const identityOf = (seen: Perspective, ref: Ref) => ({
  handle: seen.handleOf(ref),
  name: seen.name(ref),
  side: seen.sideOf(ref),
  army: seen.name(armyRef(armyIdOf(seen.state, ref))),
});

export function characterContext(seen: Perspective, id: string) {
  const ref = characterRef(id);
  const { role, figures, acted, gone, marks } = seen.display.tiles.character(seen.state, id);
  return {
    ...identityOf(seen, ref),
    img: pieceAt(seen.state, ref)?.img,
    icon: role.icon,
    description: seen.say(role.label),
    figures: seen.view.veil(ref).numbers ? [] : figures.map((figure) => figureContext(seen, figure)),
    acted,
    gone: gone && seen.say(gone),
    marks: [...declarationMarks(seen, ref), ...marks].map((mark) => markContext(seen, mark)),
  };
}

export function unitContext(seen: Perspective, id: string) {
  const ref = unitRef(id);
  const appearance = seen.display.tiles.unit(seen.state, id);
  const { numbers } = seen.view.veil(ref);
  return {
    ...identityOf(seen, ref),
    zone: appearance.zone,
    img: appearance.icon,
    description: seen.say(numbers ? appearance.kind : appearance.description),
    gauge: gaugeContext(seen, ref, appearance),
    pending: appearance.pending ?? 0,
    badges: appearance.badges?.map((badge) => seen.say(badge)),
    acted: appearance.acted,
    gone: appearance.gone && seen.say(appearance.gone),
    goneIcon: appearance.goneIcon ?? "person-running",
    marks: [...declarationMarks(seen, ref), ...appearance.marks].map((mark) => markContext(seen, mark)),
    leaders: appearance.leaders.map((leader) => characterContext(seen, leader)),
    foes: appearance.engagedWith.map((enemy) => seen.handleOf(unitRef(enemy))),
    engaged: appearance.engagedWith.length > 0 ? seen.name(appearance.engagedWith.map(unitRef)) : undefined,
  };
}

export function pieceContext(seen: Perspective, ref: Ref) {
  if (ref.kind === "unit") {
    const { gaugeTerms, figures } = seen.display.tiles.unit(seen.state, ref.id);
    return {
      ...unitContext(seen, ref.id),
      terms: gaugeTerms.map((term) => termContext(seen, term)),
      figures: hidesWorking(seen.view.veil(ref)) ? [] : figures.map((figure) => figureContext(seen, figure)),
    };
  }
  if (ref.kind === "character") return characterContext(seen, ref.id);
  const marks = seen.display.tiles.army?.(seen.state, ref.id).map((mark) => markContext(seen, mark));
  return { ...identityOf(seen, ref), marks, icon: "flag", description: seen.say(`side.${seen.sideOf(ref)}`) };
}
