// Mirror battles of many kinds, for measuring the commander. Each is written as one army, which both sides field.
import celesia from "../cases/mirror-celesia.json" with { type: "json" };
import crusade from "../cases/mirror-crusade.json" with { type: "json" };

/** `change` gets a copy of the red army of a mirror battle, and gives the army to field in its place. */
function mirrored(base, change, { options, ...setup } = {}) {
  const original = structuredClone(base.setup.armies[0]);
  const red = { ...original, ...change(original) };
  const blue = JSON.parse(JSON.stringify(red).replaceAll('"red', '"blue'));
  for (const { zone } of blue.units) if (zone) zone[1] = 9 - zone[1];
  return { ...base, options, setup: { ...setup, armies: [red, blue] } };
}

const at = (items, places) => places.map((place) => items[place]);
const times = (count, items) =>
  Array.from({ length: count }, (_copy, copy) =>
    JSON.parse(JSON.stringify(items).replace(/"(red-[\w-]+)"/g, copy ? `"$1-${copy}"` : '"$1"')),
  ).flat();
const multiplied = (count) => (army) => ({
  units: times(count, army.units),
  characters: times(count, army.characters),
});
const leaderless = (units) => ({
  general: undefined,
  characters: [],
  units: units.map((unit) => ({ ...unit, commander: undefined, heroes: [] })),
});

export const largeBattle = (ruleset, tens) => mirrored({ crusade, celesia }[ruleset], multiplied(tens));

export const CRUSADE_MIRRORS = {
  "the mirror battle": crusade,
  "20 units a side": largeBattle("crusade", 2),
  "6 units a side": mirrored(crusade, ({ units }) => ({ units: at(units, [0, 1, 2, 3, 6, 9]) })),
  "4 units a side": mirrored(crusade, ({ units }) => ({ units: at(units, [0, 1, 2, 7]) })),
  "no characters": mirrored(crusade, ({ units }) => leaderless(units)),
  "no shooters or artillery": mirrored(crusade, ({ units }) => ({ units: at(units, [0, 1, 2, 3, 4, 5]) })),
  "10 infantry, no characters": mirrored(crusade, ({ units }) => leaderless(times(2, at(units, [1, 2, 3, 4, 5])))),
  "half the soldiers": mirrored(crusade, ({ units }) => ({
    units: units.map((unit) => ({ ...unit, soldiers: unit.soldiers / 2 })),
  })),
  "fog, woods and a marsh": mirrored(crusade, () => ({ signals: false }), {
    weather: 2,
    terrain: [
      { section: "left", conceals: true, chargeModifier: -1 },
      { section: "right", hinders: true, modifier: -1 },
    ],
  }),
  "rain, no cavalry bonus": mirrored(crusade, () => ({}), { weather: 6, options: { cavalryChargeBonus: 0 } }),
};

const each = (fields) => (army) => ({ units: army.units.map((unit) => ({ ...unit, ...fields(unit) })) });

export const CELESIA_MIRRORS = {
  "the mirror battle": celesia,
  "20 units a side": largeBattle("celesia", 2),
  "6 units a side": mirrored(celesia, ({ units }) => ({ units: at(units, [0, 1, 2, 3, 6, 8]) })),
  "3 units a side": mirrored(celesia, ({ units }) => ({ units: at(units, [0, 6, 8]) })),
  "no boons or learned tactics": mirrored(celesia, (army) => ({
    ...each(() => ({ tactics: [] }))(army),
    characters: army.characters.map((one) => ({ ...one, boons: [] })),
  })),
  "infantry only": mirrored(celesia, ({ units }) => ({ units: units.slice(0, 6) })),
  "all with bows": mirrored(
    celesia,
    each(() => ({ range: 2 })),
  ),
  "starting in Camp": mirrored(
    celesia,
    each(({ zone }) => ({ zone: [zone[0], 1] })),
  ),
  "weak leaders, mercenaries": mirrored(celesia, (army) => ({
    ...each(() => ({ mercenary: true }))(army),
    characters: army.characters.map((one) => ({ ...one, leadership: one.leadership - 3 })),
  })),
  "free changes, large units": mirrored(
    celesia,
    each(({ soldiers }) => ({ soldiers: soldiers * 10 })),
    {
      options: { freeChanges: true },
    },
  ),
};
