// C2, C20: what a player may know.
import { type Phrase, phrase, type Ref } from "../../engine/phrase.ts";
import { lazyView, NAMELESS, type Veil, type View, type Viewer } from "../../engine/view.ts";
import { isHidden } from "./field.ts";
import { isSomebodysFoe } from "./hunt.ts";
import { QUALITY } from "./quality.ts";
import { armyOf, type Character, type State, type Unit } from "./state.ts";
import { hasBroken, isFighting, leadersOf } from "./status.ts";
import { TRAITS_SECRET } from "./traits.ts";
import { isLostInFog } from "./weather.ts";

/** An enemy's Morale bar moves in this many steps while its exact numbers are secret. */
const ROUGH_STEPS = 4;

type Numbering = (key: string, army: string) => Phrase;

/** Numbers each army's pieces of a kind as they are met. Hidden ones are not counted, since a gap would betray them. */
function numbering(): Numbering {
  const counts = new Map<string, number>();
  return (key, army) => {
    const number = (counts.get(`${key} ${army}`) ?? 0) + 1;
    counts.set(`${key} ${army}`, number);
    return phrase(key, { number });
  };
}

const isOutOfSight = (state: State, unit: Unit) => isFighting(unit) && isHidden(state, unit);

function unitVeil(state: State, unit: Unit, viewer: Viewer, aliasFor: Numbering): Veil {
  const friendly = viewer.armies.includes(unit.army);
  if (!friendly && isOutOfSight(state, unit)) {
    const alias = phrase(unit.type === "artillery" ? "crusade.alias.hiddenArtillery" : "crusade.alias.hiddenUnit");
    return { hidden: true, numbers: true, health: true, sealed: [TRAITS_SECRET], alias };
  }
  // Fog blinds the army itself. Onlookers share its blindness, since they sit at the same table.
  const blinded = (friendly || viewer.armies.length === 0) && isLostInFog(state, armyOf(state, unit.army));
  const veil: Veil = { health: blinded && !leadersOf(state, unit).some(({ id }) => viewer.characters.includes(id)) };
  if (friendly) return veil;

  veil.numbers = viewer.hideEnemyNumbers;
  if (viewer.hideEnemyNames) veil.alias = aliasFor(`crusade.alias.${unit.type}`, unit.army);
  return veil;
}

function characterVeil(
  state: State,
  character: Character,
  viewer: Viewer,
  ofUnit: Veil | undefined,
  aliasFor: Numbering,
): Veil {
  if (viewer.armies.includes(character.army)) return {};
  // C15: a general is found in the command unit, even if their own unit is hidden.
  const found = character.fellInDuel || isSomebodysFoe(state, character.id);
  if (ofUnit?.hidden && !found) return { ...ofUnit, alias: phrase("crusade.alias.hiddenCharacter") };
  const alias = viewer.hideEnemyNames ? aliasFor("crusade.alias.character", character.army) : undefined;
  return { numbers: viewer.hideEnemyNumbers, alias };
}

function neutralUnit(unit: Unit, { hidden, numbers, health, alias }: Veil): Unit {
  const seen = { ...unit, ...(alias && { ...NAMELESS, moraleTerms: [] }) };
  if (numbers) {
    const { skill, baseMorale } = QUALITY.professional;
    const morale = hasBroken(unit) ? unit.morale : Math.ceil((unit.morale / unit.maxMorale) * ROUGH_STEPS);
    Object.assign(seen, { quality: "professional", soldiers: 100, skill, baseMorale, modifier: 0, moraleTerms: [] });
    Object.assign(seen, { morale, maxMorale: ROUGH_STEPS, lowestMorale: morale });
  }
  if (health && !hasBroken(unit)) {
    // The stand-in is below the maximum, so that Raise Spirits is always offered and its button gives nothing away.
    const morale = Math.max(1, seen.maxMorale - 1);
    Object.assign(seen, { morale, lowestMorale: morale, moraleTerms: [] });
  }
  if (numbers || health) seen.thisRound = { ...unit.thisRound, moraleLost: 0 };
  // Artillery stays artillery, since other artillery may always bombard it.
  if (hidden) Object.assign(seen, { type: unit.type === "artillery" ? unit.type : "infantry", traits: [] });
  if (hidden) delete seen.blastedIn;
  return seen;
}

function neutralCharacter(character: Character, { numbers, alias }: Veil): Character {
  const seen = { ...character, ...(alias && NAMELESS) };
  if (!numbers) return seen;
  const skills = { command: 0, combat: 0, perception: 0, sorcery: character.sorcery === null ? null : 0 };
  return { ...seen, ...skills, mentalStress: 4, physicalStress: 4, fatePoints: 3, stress: 0, wounds: 0, kills: 0 };
}

export function view(state: State, viewer: Viewer): View<State> {
  const aliasFor = numbering();
  const ofUnits = new Map(state.units.map((unit) => [unit.id, unitVeil(state, unit, viewer, aliasFor)]));
  const ofCharacters = new Map(
    state.characters.map((one) => [one.id, characterVeil(state, one, viewer, ofUnits.get(one.unit ?? ""), aliasFor)]),
  );

  function veil({ kind, id }: Ref): Veil {
    if (kind !== "army") {
      // A piece that an undo has taken away again may have been hidden while it was there.
      const unknown = { hidden: true, numbers: true, health: true, alias: phrase("veil.gone") };
      return (kind === "unit" ? ofUnits : ofCharacters).get(id) ?? unknown;
    }
    if (viewer.armies.includes(id)) return {};
    const general = state.armies.find((army) => army.id === id)?.general;
    return { numbers: viewer.hideEnemyNumbers || ofCharacters.get(general ?? "")?.hidden };
  }

  return lazyView(veil, () => ({
    ...state,
    units: state.units.map((unit) => neutralUnit(unit, veil({ kind: "unit", id: unit.id }))),
    characters: state.characters.map((one) => neutralCharacter(one, veil({ kind: "character", id: one.id }))),
  }));
}
