// The forms for one unit and for one character of an army that is being put together.
import { fieldsOf } from "../../../engine/fields.ts";
import { Arriving, nameOf, type Post, postOf, rolesOf } from "../../../engine/muster.ts";
import type { Fields, Muster, PlannedPiece } from "../../../engine/ruleset.ts";
import type { Onto } from "../../../plans/draft/form-edit.ts";
import type { HostCharacter } from "../../hosts/numbers.ts";
import { except, explainedChoices, knownChoices, type Option } from "../../ui/form-fields.ts";
import type { Display } from "../../../displays/display.ts";
import { say } from "../../platform/words.ts";
import { FormDialog, type FormSpec, plainField } from "../../ui/form-dialog.ts";

const UNSHOWN = ["id", "img", "actor"];

export interface PieceForm extends Pick<FormSpec, "subject" | "isGone"> {
  display: Display;
  muster: Muster;
  options: Record<string, Option[]>;
  /** The battle's options, which hold its house traits. */
  houseRules: Fields;
  /** Set in a draft, where a unit can be held back for a later round. */
  mayArriveLate?: boolean;
}

export function askUnit(form: PieceForm, unit: PlannedPiece, save: (onto: Onto) => Promise<void>): Promise<void> {
  const { display, muster, options, subject, isGone } = form;
  const { rules } = display;
  const own = except(fieldsOf(rules.schemas.unit), ...UNSHOWN, ...rolesOf(rules).map(({ name }) => name));
  return FormDialog.ask({
    title: nameOf(unit),
    fields: [
      ...except(own, "notes"),
      ...(form.mayArriveLate ? fieldsOf(Arriving) : []),
      ...own.filter(({ name }) => name === "notes"),
    ],
    values: unit,
    subject,
    isGone,
    options,
    optionsGiven: (values) => ({
      ...knownChoices(display, options, { ...unit, ...values }, muster),
      ...explainedChoices(display, options, form.houseRules, { ...unit, ...values }),
    }),
    rare: display.forms.rareFields,
    scopes: [rules.id, "plot", "scenario"],
    submitLabel: say("form.save"),
    submit: (_values, onto) => save(onto),
  });
}

interface CharacterForm extends PieceForm, Pick<FormSpec, "instead"> {
  values: Fields;
  /** Where they would serve, if they do not serve anywhere yet. */
  post?: Post | undefined;
  /** What was read from their actor, if they have just been dropped. */
  host?: HostCharacter;
  /** Set for a character who is already in the battle, whose numbers are settled. */
  postOnly?: boolean;
  /** `post` is `null` for none, and `moved` says whether the user changed it. */
  save(entered: { values: Fields; onto: Onto; post: Post | null; moved: boolean }): Promise<void>;
}

function hintsFor({ sources, missing }: HostCharacter): Record<string, string> {
  return Object.fromEntries([
    ...[...sources].map(([field, source]) => [field, say("setup.readFrom", { source })] as const),
    ...missing.map((field) => [field, say("setup.notOnSheet")] as const),
  ]);
}

export function askCharacter(form: CharacterForm): Promise<void> {
  const {
    display: { rules },
    muster,
    values,
    host,
  } = form;
  const posts = muster.units.flatMap((unit) =>
    rolesOf(rules).map(({ name: role }) => ({
      unit: unit.id,
      role,
      value: `${role} ${unit.id}`,
      label: say(`${rules.id}.post.${role}`, { unit: nameOf(unit) }),
    })),
  );
  const held = form.post ?? (typeof values.id === "string" ? postOf(rules, muster, values.id) : undefined);
  const shownPost = posts.find(({ unit, role }) => unit === held?.unit && role === held.role)?.value;
  const [name, ...numbers] = form.postOnly ? [] : except(fieldsOf(rules.schemas.character), ...UNSHOWN);

  return FormDialog.ask({
    title: typeof values.name === "string" ? values.name : say("setup.addCharacter"),
    intro: host && host.missing.length > 0 ? say("setup.askNumbers") : undefined,
    fields: [...(name ? [name] : []), ...plainField("post", { optional: true }), ...numbers],
    values: { ...values, post: shownPost },
    subject: form.subject,
    isGone: form.isGone,
    scopes: ["setup", rules.id],
    options: { ...form.options, post: posts },
    optionsGiven: ({ post }) => {
      const led = muster.units.find(({ id }) => id === posts.find(({ value }) => value === post)?.unit);
      return explainedChoices(form.display, form.options, form.houseRules, led ?? {});
    },
    instead: form.instead,
    hints: host && hintsFor(host),
    demanded: ["name", ...(host?.missing ?? [])],
    submitLabel: say("form.save"),
    submit: ({ post, ...entered }, onto) =>
      form.save({
        values: entered,
        onto,
        post: posts.find(({ value }) => value === post) ?? null,
        moved: post !== shownPost,
      }),
  });
}
