// A form's sections, ready for a template. A section is known by its path, such as `orders-0-units-1-`.
import type { Section, SectionList } from "../../../plans/scenario/section.ts";
import { formFields } from "../form-fields.ts";

const rowPrefix = (prefix: string, { name }: SectionList, index: number) => `${prefix}${name}-${index}-`;

/** A section and all those inside it, by their prefixes. */
export function sectionsIn(section: Section, prefix = ""): [string, Section][] {
  const inner = section.lists.flatMap((list) =>
    list.rows.flatMap((row, index) => sectionsIn(row, rowPrefix(prefix, list, index))),
  );
  return [[prefix, section], ...inner];
}

export function sectionContext(section: Section, id: string, prefix = ""): object {
  const { fields, values, scopes, options, hints, summary } = section;
  const folded = summary !== undefined && values.unfolded !== true;
  return {
    prefix,
    summary,
    folded,
    fields: folded ? [] : formFields(fields, values, { id, prefix, scopes, options, hints, demanded: ["name"] }),
    lists: section.lists.map((list) => ({
      ...list,
      rows: list.rows.map((row, index) => ({
        section: sectionContext(row, id, rowPrefix(prefix, list, index)),
        index,
        movable: index > 0 && list.ordered,
      })),
    })),
  };
}
