// Units of one name are told apart by a number.

function partsOf(name: string): { stem: string; number: number | undefined } {
  const [, stem = name, digits] = /^(.+) (\d{1,6})$/.exec(name) ?? [];
  return { stem, number: digits === undefined ? undefined : Number(digits) };
}

/** Names for newcomers that differ from each other's and from those `taken`. One that is clear already is kept. */
export function distinctNames(names: readonly string[], taken: readonly string[]): string[] {
  const stems = [...names, ...taken].map((name) => partsOf(name).stem);
  const isClear = (name: string, index: number) =>
    partsOf(name).number === undefined
      ? stems.indexOf(name) === stems.lastIndexOf(name)
      : names.indexOf(name) === index && !taken.includes(name);
  const used = new Set([...taken, ...names.filter(isClear)]);
  return names.map((name, index) => {
    if (isClear(name, index)) return name;
    const { stem, number } = partsOf(name);
    // A unit that is called plain "Pikemen" counts as the first of them.
    let next = number ?? (taken.includes(name) ? 2 : 1);
    while (used.has(`${stem} ${next}`)) next++;
    used.add(`${stem} ${next}`);
    return `${stem} ${next}`;
  });
}
