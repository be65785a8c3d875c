// The people at the table and the world's settings, as plain data.
export interface TableUser {
  id: string;
  name: string;
  isGM: boolean;
  /** Whether they are connected. */
  active: boolean;
}

export const SWITCHES = [
  "cardPerRound",
  "playersRoll",
  "acceptChatRolls",
  "playersInvoke",
  "declareFirst",
  "hideEnemyNumbers",
  "hideEnemyNames",
] as const;

export interface Table {
  users: readonly TableUser[];
  settings: Readonly<Record<(typeof SWITCHES)[number], boolean>>;
  /** The id of the battle that the GM has put on the table. It is the only one that players know of. */
  battleId: string;
  /** Whether a user owns the actor with this UUID. A token that is lent to them for dragging does not count. */
  owns(user: string, actor: string): boolean;
}

/** A player's roll in the chat log. */
export interface ChatRoll {
  /** The message's id. */
  id: string;
  user: string;
  /** Of all the message's rolls, with a space between them. */
  formula: string;
  dice: { sides: number | undefined; faces: number[] }[];
  /** The users to whom it was whispered, if any. */
  whisper: readonly string[];
  /** Whether this tab saw it come, and has not yet offered it to the referee. */
  fresh: boolean;
  /** Set if it was there before this tab saw the battle put on the table. */
  early?: boolean;
}

export const userAt = ({ users }: Table, id: string | undefined): TableUser | undefined =>
  users.find((user) => user.id === id);

export const playersAt = ({ users }: Table): TableUser[] => users.filter(({ isGM }) => !isGM);

export const gmsAt = ({ users }: Table): TableUser[] => users.filter(({ isGM }) => isGM);
