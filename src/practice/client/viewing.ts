// Which scene this page looks at. The canvas takes a moment to load one, and refuses another meanwhile.
import { Hooks } from "./hooks.ts";
import { getSetting } from "./settings.ts";
import { notifications } from "./ui/notifications.ts";

const LOADING_TIME = 40;

export const viewing = { id: localStorage.getItem("scene") ?? "", level: "", loading: false };

export async function view(id: string, level = ""): Promise<void> {
  if (viewing.loading) {
    notifications.warn("You cannot switch Scenes until resources finish loading for your current view.");
    return;
  }
  localStorage.setItem("scene", id);
  Object.assign(viewing, { id, level });
  if (getSetting("core.noCanvas") === true) return;
  viewing.loading = true;
  await new Promise((resolve) => setTimeout(resolve, LOADING_TIME));
  viewing.loading = false;
  Hooks.callAll("canvasReady");
}
