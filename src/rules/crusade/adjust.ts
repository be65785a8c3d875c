// C21
import * as v from "valibot";
import { characterRef, type Phrase, phrase, reasonAgainst, type Ref, unitRef } from "../../engine/phrase.ts";
import { note, secretNote, term } from "../../engine/report.ts";
import type { Play, Rule } from "../../engine/ruleset.ts";
import { flag, idOf, whole } from "../../engine/schema.ts";
import { addToWall } from "./batter.ts";
import { putDown } from "./engagement.ts";
import { placeName, placeOf, terrainName } from "./field.ts";
import { checkTerrain, laidOut, unlessWall, wallOf } from "./ground.ts";
import { regain, takeLosses } from "./morale.ts";
import { relocate } from "./movement.ts";
import { SectionSchema, Terrain, WeatherSchema } from "./plan.ts";
import { unlessFighting } from "./refusals.ts";
import { characterOf, type State, unitOf } from "./state.ts";
import { isFighting } from "./status.ts";
import { addTo } from "./stress.ts";

const amount = v.optional(whole);
const reason = { note: v.optional(v.string()) };

const OfUnit = v.object({
  unit: idOf("unit"),
  morale: amount,
  section: v.optional(SectionSchema),
  spotted: v.optional(flag),
  modifier: amount,
  ...reason,
});
const OfCharacter = v.object({
  character: idOf("character"),
  stress: amount,
  wounds: amount,
  fatePoints: amount,
  down: v.optional(flag),
  ...reason,
});
const OfWeather = v.object({ weather: WeatherSchema, ...reason });
const OfTerrain = v.object({ terrain: v.array(Terrain), ...reason });
const OfWall = v.object({ wall: v.string(), hitPoints: amount, ...reason });
const FORMS = [OfUnit, OfCharacter, OfWeather, OfTerrain, OfWall];
type Adjust = v.InferOutput<(typeof FORMS)[number]>;

const byTheGm = (size: number) => term("crusade.cause.gm", size);

function adjustUnit(state: State, order: v.InferOutput<typeof OfUnit>, play: Play): void {
  const unit = unitOf(state, order.unit);
  const tell = (key: string, values = {}) => play.report(note(phrase(key, { unit: unitRef(unit.id), ...values })));

  const { morale = 0 } = order;
  if (morale < 0) takeLosses(state, [{ unit, causes: [byTheGm(-morale)] }], play);
  else regain(unit, byTheGm(morale), play);
  if (!isFighting(unit)) return;

  const place = order.section ? placeOf(state, unit.army, order.section) : unit.place;
  if (place !== unit.place) {
    tell("crusade.report.placed", { place: placeName(state, place) });
    relocate(state, unit, place, play);
  }
  if (order.spotted !== undefined && order.spotted !== unit.spotted) {
    unit.spotted = order.spotted;
    tell(unit.spotted ? "crusade.report.spotted" : "crusade.report.unspotted");
  }
  if (order.modifier) {
    unit.modifier += order.modifier;
    play.report(secretNote(unitRef(unit.id), phrase("crusade.report.lasting", { modifier: unit.modifier })));
  }
}

function adjustCharacter(state: State, order: v.InferOutput<typeof OfCharacter>, play: Play): void {
  const character = characterOf(state, order.character);
  for (const count of ["stress", "wounds", "fatePoints"] as const) {
    addTo(character, count, [byTheGm(order[count] ?? 0)], play);
  }
  if (order.down) {
    putDown(state, character, play);
  } else if (order.down === false && character.down) {
    character.down = false;
    play.report(note(phrase("crusade.report.up", { character: characterRef(character.id) })));
  }
}

function subjectOf(order: Adjust): Ref | Phrase {
  if ("unit" in order) return unitRef(order.unit);
  if ("character" in order) return characterRef(order.character);
  if ("wall" in order) return phrase("crusade.field.wall");
  return phrase("weather" in order ? "crusade.field.weather" : "crusade.field.terrain");
}

export const adjust: Rule<State, Adjust> = {
  schema: FORMS,

  refusal(state, order) {
    if ("unit" in order) return unlessFighting(unitOf(state, order.unit));
    if ("wall" in order) return unlessWall(state, order.wall);
    return "terrain" in order ? reasonAgainst(() => checkTerrain(state, order.terrain, ["terrain"])) : undefined;
  },

  headline: (_state, order) => phrase("headline.adjust", { subject: subjectOf(order) }),

  resolve(state, order, play) {
    if (order.note) {
      const subject = subjectOf(order);
      const text = phrase("report.note", { text: order.note });
      play.report("kind" in subject ? secretNote(subject, text) : note(text));
    }
    if ("unit" in order) {
      adjustUnit(state, order, play);
    } else if ("character" in order) {
      adjustCharacter(state, order, play);
    } else if ("wall" in order) {
      addToWall(wallOf(state, order.wall), [byTheGm(order.hitPoints ?? 0)], play);
    } else if ("weather" in order) {
      state.weather = order.weather;
      play.report(note(phrase(`crusade.choice.weather.${order.weather}`)));
    } else {
      state.terrain = laidOut(order.terrain, state.terrain);
      const terrain = order.terrain.map(terrainName);
      play.report(
        note(terrain.length > 0 ? phrase("crusade.report.terrain", { terrain }) : phrase("crusade.report.noTerrain")),
      );
    }
  },
};
