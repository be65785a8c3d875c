type Listener = (...parts: unknown[]) => unknown;

const listeners = new Map<string, Set<Listener>>();

/** A listener that throws is reported and passed over. None is ever awaited. */
function run(listener: Listener, parts: unknown[]): unknown {
  try {
    return listener(...parts);
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

export const Hooks = {
  on(name: string, listener: Listener): void {
    listeners.set(name, (listeners.get(name) ?? new Set()).add(listener));
  },

  off(name: string, listener: Listener): void {
    listeners.get(name)?.delete(listener);
  },

  once(name: string, listener: Listener): void {
    const wrapped: Listener = (...parts) => {
      listeners.get(name)?.delete(wrapped);
      return listener(...parts);
    };
    Hooks.on(name, wrapped);
  },

  /** Stops at the first listener that returns false. */
  call: (name: string, ...parts: unknown[]): boolean =>
    [...(listeners.get(name) ?? [])].every((listener) => run(listener, parts) !== false),

  callAll(name: string, ...parts: unknown[]): void {
    for (const listener of listeners.get(name) ?? []) run(listener, parts);
  },
};
