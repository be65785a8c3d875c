// Where the tracker opens: in the room between the scene's tools, the chat and the hotbar.
const GAP = 8;
const LARGEST = { width: 1440, height: 960 };
const LEAST_WIDTH = 720;

/** Foundry keeps the chat's latest cards and its input beside a sidebar that is folded away. */
const CHAT_WIDTH = 300;

const HOTBAR_HEIGHT = 64;

export function trackerPosition() {
  const boxOf = (id: string) => document.getElementById(id)?.getBoundingClientRect();
  const left = Math.round(boxOf("scene-controls")?.right ?? 0) + GAP;
  const sidebar = Math.round(boxOf("sidebar")?.width ?? 0);
  const across = innerWidth - left - GAP - (sidebar < CHAT_WIDTH ? sidebar + CHAT_WIDTH : sidebar);
  return {
    left,
    top: GAP,
    width: Math.min(Math.max(across, LEAST_WIDTH), LARGEST.width),
    height: Math.min(innerHeight - GAP - HOTBAR_HEIGHT, LARGEST.height),
  };
}
