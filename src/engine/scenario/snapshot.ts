import { current, isDraft } from "mutative";

/** Live play changes a draft, which cannot be cloned. This is what it holds now, to be read and never changed. */
export const snapshot = <Held extends object>(held: Held): Held => (isDraft(held) ? current(held) : held);

/** A list that may be changed and put back. What a draft holds is shared with earlier states, so it is copied. */
export const detached = <Item>(list: Item[]): Item[] => (isDraft(list) ? structuredClone(current(list)) : list);
