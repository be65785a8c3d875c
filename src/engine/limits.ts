// How large a battle may grow. Whatever is within these can be exported, and imported again.
import { Fault, phrase } from "./phrase.ts";

const MEGABYTE = 1024 * 1024;

export const LIMITS = { bytes: 32 * MEGABYTE, units: 500, characters: 2000, orders: 10_000 };

/** Throws a Fault if an amount is past its limit. */
export function checkLimit(kind: keyof typeof LIMITS, amount: number): void {
  const most = LIMITS[kind];
  if (amount > most) throw new Fault(phrase(`limit.${kind}`, { most: kind === "bytes" ? most / MEGABYTE : most }));
}

/** A battle that has reached the limit can still be ended, so a closing `end` is not counted. */
export function checkOrders(count: number, lastOrder: unknown): void {
  checkLimit("orders", lastOrder === "end" ? count - 1 : count);
}

type Pieces = Record<"units" | "characters", readonly unknown[]>;

/** With `before`, only growth is refused, so that a battle which is already too large can still be played or cut down. */
export function checkPieces(pieces: Pieces, before?: Pieces): void {
  for (const kind of ["units", "characters"] as const) {
    if (pieces[kind].length > (before?.[kind].length ?? 0)) checkLimit(kind, pieces[kind].length);
  }
}
