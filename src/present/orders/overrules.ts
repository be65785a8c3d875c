// How the GM can overrule the battle for a unit, a character or an army (S6), and which of that gets round a refusal.
import * as v from "valibot";
import type { WayRound } from "../../displays/display.ts";
import { fieldsOf } from "../../engine/fields.ts";
import { formsOf, refusalOf } from "../../engine/order.ts";
import { type Phrase, phrase, PhraseSchema, type Ref } from "../../engine/phrase.ts";
import type { Order } from "../../engine/ruleset.ts";
import { traitName } from "../../engine/scenario/grants.ts";
import { StanceSchema } from "../../engine/scenario/schema.ts";
import { armyIdOf, byId } from "../../engine/state.ts";
import { adjustablesOf } from "./adjustables.ts";
import type { Perspective } from "../perspective.ts";
import { scenarioMark } from "../scenario/links.ts";

export interface Overrule {
  id: string;
  icon: string | undefined;
  label: Phrase;
  order: Order;
  /** The form that completes the order. Without one it is given as it is. */
  form?: "orders" | "trait" | "deed" | "character" | "field";
  whyNot?: Phrase | undefined;
}

const overrule = (id: string, order: Order, form?: Overrule["form"]): Overrule => ({
  id,
  icon: scenarioMark(order.order)?.icon,
  label: phrase(`overrule.${id}`),
  order,
  ...(form && { form }),
});

const grants = (subject: { unit: string } | { army: string }) => [
  overrule("grant", { order: "grant", ...subject, rounds: 1 }, "orders"),
  overrule("invent", { order: "grant", ...subject, rounds: 1 }, "trait"),
];

function ownOverrules({ battle: { rules, state } }: Perspective, { kind, id }: Ref): Overrule[] {
  const { stage } = rules;
  const checked = (one: Overrule) => ({ ...one, whyNot: refusalOf(rules, state, one.order) });
  if (kind === "army") return grants({ army: id });
  const refresh = checked(overrule("refresh", { order: "refresh", [kind]: id }));
  if (kind === "character") return [refresh];
  if (stage.presenceOf(state, id) !== "inPlay")
    return [checked(overrule("rally", { order: "rally", unit: id }, "orders"))];

  const { stance: present = "attack", grants: held = [] } = byId(state.units, id);
  return [
    refresh,
    ...grants({ unit: id }),
    ...held.map(({ trait }) => ({
      ...overrule(`revoke-${trait}`, { order: "revoke", unit: id, trait }),
      label: phrase("overrule.revoke", { trait: traitName(stage, state, trait) }),
    })),
    ...StanceSchema.options
      .filter((stance) => stance !== present)
      .map((stance) => overrule(stance, { order: "stance", unit: id, stance })),
    checked(overrule("changeSides", { order: "changeSides", unit: id })),
  ];
}

export function overrulesFor(seen: Perspective, ref: Ref): Overrule[] {
  const { user, state } = seen;
  if (!user.isGM || state.over) return [];
  const army = armyIdOf(state, ref);
  return [
    ...ownOverrules(seen, ref),
    overrule("deed", { order: "deed", army }, "deed"),
    overrule("arrive", { order: "arrive", army }, "character"),
    overrule("score", { order: "score", army, points: 1 }, "orders"),
    ...adjustablesOf(seen, "more").map(({ field, icon, label }) => ({
      ...overrule(field, { order: "adjust", field }, "field"),
      icon,
      label,
    })),
  ];
}

export const isAdjustable = ({ battle }: Perspective, { kind }: Ref): boolean =>
  formsOf(battle.rules.rules.adjust).some((form) => fieldsOf(form)[0]?.name === kind);

/** What the GM can do about a closed order of this piece: one of its overrules, or else Adjust. */
export function wayRound(seen: Perspective, ref: Ref, reason: Phrase | undefined) {
  if (!reason || !seen.user.isGM || seen.state.over) return undefined;
  const { example } = reason.values ?? {};
  const { key } = v.is(PhraseSchema, example) ? example : reason;
  const lifts = (way: WayRound) =>
    seen.display.menu.liftedBy[way]?.some((refusal) => key === `${seen.battle.rules.id}.refusal.${refusal}`);
  const lifting = ownOverrules(seen, ref).find(
    ({ id, whyNot }) => !whyNot && (id === "rally" || (id === "refresh" && lifts("refresh"))),
  );
  if (lifting) return { action: "overrule", id: lifting.id, icon: lifting.icon, label: seen.say(lifting.label) };
  const adjusted = (["place", "fatePoints"] as const).find(lifts);
  if (!adjusted || !isAdjustable(seen, ref) || (adjusted === "place" && ref.kind !== "unit")) return undefined;
  return { action: "adjust", id: adjusted, icon: "sliders", label: seen.say(`overrule.adjust.${adjusted}`) };
}

/** A reason as a tooltip gives it: for the GM, with the way round. */
export function withWayRound(seen: Perspective, ref: Ref | undefined, reason: Phrase): string {
  const way = ref && wayRound(seen, ref, reason)?.label;
  return way ? seen.say("overrule.wayRound", { reason, way }) : seen.say(reason);
}
