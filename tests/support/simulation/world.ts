// A world's documents, as the server has them or as one tab does. Each change gives a new world, so tabs can share one.
import { Battle } from "../../../src/referee/battle.ts";

function withBattle(world, { id, changes }) {
  const before = world.battles[id];
  const entries = changes.entries ? { ...before.record.entries, ...changes.entries } : before.record.entries;
  const departed = { ...before.record.departed, ...changes.departed };
  const battle = new Battle(id, before.name, { ...before.record, ...changes, entries, departed }, before);
  return { ...world, battles: { ...world.battles, [id]: battle } };
}

const withMessage = (world, { message }) => ({ ...world, messages: [...world.messages, message] });

const withGrown = (world, { id, later, rolls }) => ({
  ...world,
  messages: world.messages.map((message) =>
    message.id === id
      ? {
          ...message,
          flags: { ...message.flags, later: { ...message.flags.later, ...later } },
          rolls: [...message.rolls, ...rolls],
        }
      : message,
  ),
});

const CHANGES = {
  write: withBattle,
  claim: withBattle,
  card: (world, change) => (change.later ? withGrown : withMessage)(world, change),
  roll: withMessage,
  removal: (world, { id }) => ({ ...world, messages: world.messages.filter((message) => message.id !== id) }),
  setting: (world, { key, value }) => ({ ...world, settings: { ...world.settings, [key]: value } }),
  battle: (world, { battle }) => ({ ...world, battles: { ...world.battles, [battle.id]: battle } }),
  actor: (world, { id, value }) => ({ ...world, actors: { ...world.actors, [id]: value } }),
};

export const changed = (world, change) => CHANGES[change.kind](world, change);

/** Why the server turns a change down, if it does. */
export function objectionTo({ messages }, { kind, id, message, later }) {
  if (kind === "card" && !later && messages.some((other) => other.id === message.id))
    return "That message exists already.";
  if ((kind === "removal" || later) && !messages.some((other) => other.id === id))
    return "That message does not exist.";
  return undefined;
}
