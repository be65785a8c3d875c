// Everything on screen is drawn from stored battles, so one signal keeps all of it up to date.

const listeners = new Set<() => void>();
let signals = 0;

/** How many signals there have been, for something that can only start listening after it has drawn. */
export const refreshCount = (): number => signals;

/** Gives the function that stops listening. */
export function onRefresh(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function refreshAll(): void {
  signals += 1;
  for (const listener of listeners) listener();
}
