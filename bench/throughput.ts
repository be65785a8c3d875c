// Orders a second in a forecast, commander included, beside the moves a second of boardgame.io's reducer.
import { createRequire } from "node:module";
import { forecastOf, median, MIRRORS, rounded, timed } from "./measure.ts";

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");

const PASSES = 7;
const BATTLES = 1000;
const RIVAL = { games: 100, moves: 100, unitsASide: 10 };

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

/** Its games are kept short, since its reducer slows down as its undo history grows. */
function playRival() {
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

const PLAYERS = {
  "boardgame.io 0.50": playRival,
  "Crusade forecast": () => forecastOf(MIRRORS.crusade, BATTLES).orders,
  "Celesia forecast": () => forecastOf(MIRRORS.celesia, BATTLES).orders,
};

// They take turns, so that a busy moment on the machine falls on all of them alike.
const passes = Array.from({ length: PASSES }, () =>
  Object.values(PLAYERS)
    .map(timed)
    .map(({ result, seconds }) => result / seconds),
);
const rates = Object.keys(PLAYERS).map((name, index) => ({ name, all: passes.map((pass) => pass[index]) }));
console.table(
  Object.fromEntries(
    rates.map(({ name, all }) => [
      name,
      {
        "a second, median": Math.round(median(all)),
        times: rounded(median(all) / median(rates[0].all)),
        "a second, first pass": Math.round(all[0]),
      },
    ]),
  ),
);
