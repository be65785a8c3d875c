// Everything on screen is drawn from stored battles, so one signal keeps all of it up to date.

const listeners = new Set<() => void>();

/** Gives the function that stops listening. */
export function onRefresh(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function refreshAll(): void {
  for (const listener of listeners) listener();
}
