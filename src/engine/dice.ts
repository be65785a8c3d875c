import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A seed is a whole number from 0 to this. */
export const HIGHEST_SEED = 2 ** 32 - 1;

/** MurmurHash3's last step: numbers that are close come out far apart, no two come out the same, and 0 stays 0. */
function scrambled(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Dice that fall the same way again for the same seed. Each run of a forecast, counted from 0, has dice of its own. */
export class SeededDice {
  readonly #generator;

  constructor(seed: number, run = 0) {
    const ofRun = scrambled(Math.imul(run, scrambled(seed) | 1));
    this.#generator = xoroshiro128plusFromState([-1, ~seed, seed | 0, ofRun]);
    // The first numbers from a small seed are far from random.
    this.#generator.jump();
  }

  roll(sides: number): number {
    // It comes as a float. Every number of the battle that it touched would be kept as one, which is slower.
    return uniformInt(this.#generator, 1, sides) | 0;
  }

  /** Takes an item out of a list at random. */
  draw<Item>(items: Item[]): Item | undefined {
    return items.length > 0 ? items.splice(this.roll(items.length) - 1, 1)[0] : undefined;
  }
}
