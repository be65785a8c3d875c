import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A seed is a whole number from 0 to this. */
export const HIGHEST_SEED = 2 ** 32 - 1;

/** Dice that fall the same way again for the same seed. */
export class SeededDice {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // The first numbers from a small seed are far from random.
    this.#generator.jump();
  }

  roll(sides: number): number {
    return uniformInt(this.#generator, 1, sides);
  }

  /** Takes an item out of a list at random. */
  draw<Item>(items: Item[]): Item | undefined {
    return items.length > 0 ? items.splice(this.roll(items.length) - 1, 1)[0] : undefined;
  }
}
