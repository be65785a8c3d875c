// What Foundry must be told of the rule sets as it starts. The build puts this file's values in its place, so that
// they can be read without loading the rules. They must therefore be plain JSON.
import { iconPath } from "../../displays/art.ts";
import { actorTypeOf, DISPLAYS } from "../../displays/index.ts";
import { documentId } from "../../files/troops.ts";
import { STATUSES } from "../../present/scene/token-appearance.ts";

export const RULESET_CATALOG = DISPLAYS.map((display) => ({
  id: display.rules.id,
  actorType: actorTypeOf(display),
  unitActor: { fields: display.forms.unitActor.fields, initial: display.forms.unitActor.initial },
  houseRulesSetting: display.houseRules.setting,
}));

export const STATUS_EFFECTS = STATUSES.map((status) => ({
  id: `battleline-${status}`,
  // dnd5e would take every new effect for a status that has none.
  _id: documentId(`battleline-${status}`),
  name: `BATTLELINE.status.${status}`,
  img: iconPath(`status-${status}`),
  hud: false,
}));
