/** Short enough to note down and type in again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);
