/** What a dotted path leads to. It reads getters too, since a game system works many of its numbers out. */
export function valueAt(holder: unknown, path: string): unknown {
  const step = (node: unknown, key: string): unknown =>
    typeof node === "object" && node !== null ? Reflect.get(node, key) : undefined;
  return path.split(".").reduce(step, holder);
}
