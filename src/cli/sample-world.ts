// The world that a new practice table starts with: a GM, two players, their characters, and a battle on the table.
import type { PlannedPiece } from "../engine/ruleset.ts";
import { readBattle } from "../files/battle-file.ts";
import { playedRecord } from "../files/record.ts";
import { randomID } from "../practice/objects.ts";
import { OWNERSHIP, ROLES, type Source } from "../practice/protocol.ts";
import sample from "./sample-battle.json";

const USERS = [
  { _id: "gm", name: "Gamemaster", role: ROLES.GAMEMASTER },
  { _id: "player1", name: "Player 1", role: ROLES.PLAYER },
  { _id: "player2", name: "Player 2", role: ROLES.PLAYER },
];

const OWNERS: Record<string, string> = { isolde: "player1", bram: "player2", wren: "player2" };

/** The table's characters keep their numbers as Simple Worldbuilding's do, so that its preset reads them. */
const ATTRIBUTES = {
  command: "Command",
  combat: "Combat",
  perception: "Perception",
  sorcery: "Sorcery",
  mentalStress: "Mental Stress",
  physicalStress: "Physical Stress",
  fatePoints: "Fate Points",
  stress: "Stress",
  wounds: "Wounds",
};

/** Links a piece of the sample to a new actor. */
function actorFor(piece: PlannedPiece, type: string, system: object): Source {
  const _id = randomID();
  const owner = OWNERS[piece.id];
  piece.actor = `Actor.${_id}`;
  return { _id, name: piece.name, img: piece.img, type, system, ownership: owner ? { [owner]: OWNERSHIP.OWNER } : {} };
}

function characterActor(character: PlannedPiece): Source {
  const attributes = Object.entries(ATTRIBUTES).map(
    ([key, label]) => [key, { label, dtype: "Number", value: character[key] ?? 0 }] as const,
  );
  return actorFor(character, "character", { attributes: Object.fromEntries(attributes) });
}

function unitActor(unit: PlannedPiece): Source {
  const { type, quality, soldiers, traits } = unit;
  return actorFor(unit, "battleline.crusadeUnit", { type, quality, soldiers, traits });
}

export function sampleWorld() {
  const { name, ruleset, plan } = readBattle(sample);
  const { armies } = plan.setup;
  const actors = [
    ...armies.flatMap(({ characters }) => characters.map(characterActor)),
    ...armies.flatMap(({ units }) => units.map(unitActor)),
  ];
  const record = playedRecord(ruleset, plan, { start: ruleset.start(plan), steps: [] }, randomID);
  const battle = { _id: randomID(), name, ownership: {}, pages: [], flags: { battleline: record } };
  return {
    system: { id: "worldbuilding", sheets: 2 as const },
    documents: {
      User: USERS,
      Actor: actors,
      JournalEntry: [battle],
      ChatMessage: [],
      Macro: [],
      Setting: [{ _id: "battleline.activeBattle", value: JSON.stringify(battle._id) }],
    },
  };
}
