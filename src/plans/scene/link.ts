// Which unit or character a token stands for. The token holds the link, so deleting it takes nothing from a battle.
import * as v from "valibot";
import { START } from "../../engine/log.ts";
import { bothOf } from "../../engine/muster.ts";
import { Battle, type Draft } from "../../referee/battle.ts";

/** A unit's id comes from its name, so a later unit can have the same. `actor` and `arrival` tell the two apart. */
export const LinkSchema = v.object({
  battle: v.string(),
  unit: v.string(),
  /** The token's own UUID. A pasted token or a duplicated scene keeps its flags, and must not keep the link. */
  token: v.string(),
  /** The UUID of the actor that the unit was drafted with. */
  actor: v.nullish(v.string()),
  /** The key of the log's entry that brought the unit on. */
  arrival: v.nullish(v.string()),
});
export type Link = v.InferOutput<typeof LinkSchema>;

/** It is kept apart from a unit's link, which earlier releases would read. `token` and `actor` are as in that. */
export const CharacterLinkSchema = v.object({
  battle: v.string(),
  character: v.string(),
  token: v.string(),
  actor: v.nullable(v.string()),
});
export type CharacterLink = v.InferOutput<typeof CharacterLinkSchema>;

export const isLiveCharacter = (link: CharacterLink | null | undefined, battle: Battle): link is CharacterLink =>
  link?.battle === battle.id &&
  battle.state.characters.some(({ id, actor }) => id === link.character && actor === link.actor);

const NewcomersSchema = v.object({ units: v.array(v.object({ id: v.string() })) });
const arrivals = new WeakMap<Battle, Map<string, string>>();

export function arrivalOf(battle: Battle, unit: string): string {
  const known =
    arrivals.get(battle) ??
    new Map(
      battle.log.played.flatMap(({ key, order }) =>
        order.order === "reinforce" && v.is(NewcomersSchema, order)
          ? order.units.map(({ id }) => [id, key] as const)
          : [],
      ),
    );
  arrivals.set(battle, known);
  return known.get(unit) ?? START;
}

export interface NamedUnit {
  id: string;
  name?: string;
  actor?: string | null;
}

const unitsOf = (battle: Draft | Battle): readonly NamedUnit[] =>
  battle instanceof Battle ? battle.state.units : bothOf(battle.plan.setup.armies).units;

/** Whether the very unit that the link was made for is in this draft or battle now. */
export function isLive(link: Link | undefined, battle: Draft | Battle): link is Link {
  const unit = link?.battle === battle.id ? unitsOf(battle).find(({ id }) => id === link.unit) : undefined;
  if (!link || !unit || (link.actor && link.actor !== unit.actor)) return false;
  return !link.arrival || (battle instanceof Battle && link.arrival === arrivalOf(battle, unit.id));
}

/** 0 for the attacker. */
export function sideOfUnit(battle: Draft | Battle, unit: string): number {
  if (!(battle instanceof Battle))
    return battle.plan.setup.armies.findIndex(({ units }) => units.some(({ id }) => id === unit));
  const army = battle.state.units.find(({ id }) => id === unit)?.army;
  return battle.state.armies.findIndex(({ id }) => id === army);
}
