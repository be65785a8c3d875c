// The game that boardgame.io's reducer plays, against which forecasts are measured.
import { createRequire } from "node:module";

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");

const RIVAL = { games: 50, moves: 100, unitsASide: 10 };

const units = () => Array.from({ length: RIVAL.unitsASide }, (_unit, index) => ({ id: `unit-${index}`, morale: 100 }));

const game = {
  seed: 1,
  setup: () => ({ armies: [units(), units()] }),
  moves: {
    attack({ G, random }, index) {
      const [own, theirs] = random.D10(2);
      G.armies[own > theirs ? 1 : 0][index].morale -= Math.abs(own - theirs);
    },
  },
};
const reducer = CreateGameReducer({ game });

/** Gives the number of moves. Its games are kept short, since its reducer slows down as its undo history grows. */
export function playRival() {
  let made = 0;
  for (let count = 0; count < RIVAL.games; count++) {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let move = 0; move < RIVAL.moves; move++) {
      const payload = { type: "attack", args: [move % RIVAL.unitsASide], playerID: "0" };
      state = reducer(state, { type: "MAKE_MOVE", payload });
    }
    // It counts only the moves that it accepts.
    made += state._stateID;
  }
  return made;
}
