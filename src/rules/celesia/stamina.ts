import { phrase } from "../../engine/phrase.ts";
import type { Stamina } from "../../engine/stamina.ts";
import type { State } from "./state.ts";
import { hitPointsLeft, isActive } from "./status.ts";

export const stamina: Stamina<State> = {
  name: phrase("forecast.stall.hitPoints"),
  ofEach: ({ units }) => units.filter(isActive).map(hitPointsLeft),
};
