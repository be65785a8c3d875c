// The forms for one unit and for one character of an army that is being put together.
import { fieldsOf } from "../../../engine/fields.ts";
import { nameOf, type Post, postOf, rolesOf } from "../../../engine/muster.ts";
import type { Fields, Muster, PlannedPiece } from "../../../engine/ruleset.ts";
import type { HostCharacter } from "../../hosts/numbers.ts";
import { except, type Option } from "../../ui/form-fields.ts";
import type { Display } from "../../../displays/display.ts";
import { say } from "../../platform/words.ts";
import { FormDialog, plainField } from "../../ui/form-dialog.ts";

const UNSHOWN = ["id", "img", "actor"];

export function askUnit(
  { rules }: Display,
  options: Record<string, Option[]>,
  unit: PlannedPiece,
  save: (values: Fields) => Promise<void>,
): Promise<void> {
  return FormDialog.ask({
    title: nameOf(unit),
    fields: except(fieldsOf(rules.schemas.unit), ...UNSHOWN, ...rolesOf(rules).map(({ name }) => name)),
    values: unit,
    options,
    scopes: [rules.id],
    submitLabel: say("form.save"),
    submit: save,
  });
}

interface CharacterForm {
  display: Display;
  muster: Muster;
  options: Record<string, Option[]>;
  values: Fields;
  /** Where they would serve, if they do not serve anywhere yet. */
  post?: Post | undefined;
  /** What was read from their actor, if they have just been dropped. */
  host?: HostCharacter;
  /** Set for a character who is already in the battle, whose numbers are settled. */
  postOnly?: boolean;
  save(values: Fields, post: Post | undefined): Promise<void>;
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
      label: say(`${rules.id}.post.${role}`, { unit: nameOf(unit) }),
    })),
  );
  const held = form.post ?? (typeof values.id === "string" ? postOf(rules, muster, values.id) : undefined);
  const [name, ...numbers] = form.postOnly ? [] : except(fieldsOf(rules.schemas.character), ...UNSHOWN);

  return FormDialog.ask({
    title: typeof values.name === "string" ? values.name : say("setup.addCharacter"),
    intro: host && host.missing.length > 0 ? say("setup.askNumbers") : undefined,
    fields: [...(name ? [name] : []), ...plainField("post", { optional: true }), ...numbers],
    values: { ...values, post: posts.findIndex(({ unit, role }) => unit === held?.unit && role === held.role) },
    scopes: ["setup", rules.id],
    options: { ...form.options, post: posts.map(({ label }, index) => ({ value: String(index), label })) },
    hints: host && hintsFor(host),
    demanded: ["name", ...(host?.missing ?? [])],
    submitLabel: say("form.save"),
    submit: ({ post, ...entered }) => form.save(entered, posts[Number(post)]),
  });
}
