import { openApplications } from "./application.ts";
import { closestTo } from "./dom.ts";

interface Binding {
  editable: { key: string }[];
  onDown: () => unknown;
}

const bindings: Binding[] = [];
let open = true;

export const keybindings = {
  register(_scope: string, _name: string, binding: Binding): void {
    if (!open) throw new Error("Keybindings cannot be registered after the init hook.");
    bindings.push(binding);
  },
};

export function startKeybindings(): void {
  open = false;
  addEventListener("keydown", (event) => {
    if (closestTo(event, "input, select, textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
    // Foundry pauses the game on Space and cycles through tokens on Tab.
    if ([" ", "Tab"].includes(event.key) && closestTo(event, ".application:not(form, .plain)")) event.preventDefault();
    if (event.key === "Escape") for (const app of openApplications) void app.close();
    bindings.find(({ editable }) => editable.some(({ key }) => key === event.code))?.onDown();
  });
}
