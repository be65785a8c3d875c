/** Throws on any property that the object lacks, so that a module cannot lean on a part of Foundry that nobody checked. */
export function strict<Target extends object>(name: string, target: Target): Target {
  return new Proxy(target, {
    get(object, key): unknown {
      if (typeof key === "string" && !(key in object) && key !== "then" && key !== "toJSON") {
        throw new Error(`The practice table does not offer ${name}.${key}.`);
      }
      const value: unknown = Reflect.get(object, key);
      // A class's methods must run on the object itself to reach its private fields.
      return typeof value === "function" && !Object.hasOwn(object, key) ? value.bind(object) : value;
    },
  });
}
