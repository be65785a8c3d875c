// The forms in which a player proposes a deed, and the GM lets one begin.
import * as v from "valibot";
import { fieldsOf } from "../../../engine/fields.ts";
import { nameOf } from "../../../engine/muster.ts";
import { characterRef, Fault, phrase, type Ref } from "../../../engine/phrase.ts";
import { read, whole } from "../../../engine/schema.ts";
import { termsOf } from "../../../present/scenario/deeds.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { type OpenDeed, openDeeds, whyUnfit } from "../../../referee/deeds.ts";
import { ProposalSchema } from "../../../referee/requests.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { say } from "../../platform/words.ts";
import { battleAt, findBattle } from "../../storage/store.ts";
import { FormDialog } from "../form-dialog.ts";
import { except, optionsFor } from "../form-fields.ts";
import { isPast } from "./gm-forms.ts";

/** The deed as it stands by now, for as long as the GM can still do something about it. */
export function deedNow(seen: Perspective, id: string): OpenDeed | undefined {
  const battle = findBattle(seen.battle.id);
  return battle && openDeeds(battle).find(({ plan, stage }) => plan.id === id && stage !== "settling");
}

export function proposeDeed(seen: Perspective, character: Ref): Promise<void> {
  const { id } = seen.battle;
  return FormDialog.ask({
    title: say("deeds.proposeForm.title", { name: seen.name(character) }),
    fields: fieldsOf(ProposalSchema),
    values: {},
    scopes: ["deeds.proposeForm"],
    subject: `${id}.proposal.${character.id}`,
    isGone: () => isPast(seen, character),
    submitLabel: say("deeds.proposeForm.submit"),
    submit: (values) =>
      sendRequest(battleAt(id), { kind: "proposeDeed", character: character.id, ...read(ProposalSchema, values) }),
  });
}

const Acceptance = v.object({
  characters: v.optional(v.array(v.string()), []),
  way: v.optional(v.picklist(["roll", "play"]), "play"),
  difficulty: v.optional(whole),
  modifier: v.optional(whole, 0),
});

export function acceptDeed(seen: Perspective, id: string): Promise<void> {
  const { battle, state } = seen;
  const deed = deedNow(seen, id);
  if (!deed) throw new Fault(phrase("deeds.refusal.notOpen"));
  const { plan, madeUp, proposed, characters, stage } = deed;
  const isRolled = plan.difficulty !== undefined;
  const fixed = madeUp ? [] : isRolled ? ["difficulty"] : ["difficulty", "way", "modifier"];
  const able = state.characters.filter((one) => !whyUnfit(battle, plan.army, one.id));
  const terms = proposed ? say("deeds.acceptForm.noStakes") : termsOf(seen, deed);
  let willing = characters;
  return FormDialog.ask({
    title: say("scenario.headline.deed", { name: nameOf(plan) }),
    intro: [plan.text, terms].filter(Boolean).join(" "),
    fields: except(fieldsOf(Acceptance), ...fixed, ...(able.length > 0 ? [] : ["characters"])),
    values: { characters, difficulty: plan.difficulty, way: isRolled && stage !== "playing" ? "roll" : "play" },
    scopes: ["deeds.acceptForm"],
    options: { characters: optionsFor(able) },
    isGone: () => !deedNow(seen, id),
    submitLabel: say("deeds.acceptForm.submit"),
    submit(values) {
      const { characters: ticked, way, ...roll } = read(Acceptance, values);
      const present = deedNow(seen, id)?.characters ?? [];
      const gone = willing.filter((one) => ticked.includes(one) && !present.includes(one));
      willing = present;
      if (gone.length > 0) {
        const who = gone.map((one) => seen.name(characterRef(one)));
        throw new Fault(phrase("deeds.acceptForm.stoodDown", { who, count: who.length }));
      }
      // Whoever has volunteered while the form stood open was not passed over.
      const late = present.filter((one) => !characters.includes(one) && !ticked.includes(one));
      return sendRequest(battleAt(battle.id), {
        kind: "acceptDeed",
        deed: id,
        characters: [...ticked, ...late],
        ...(way === "roll" && { roll }),
      });
    },
  });
}
