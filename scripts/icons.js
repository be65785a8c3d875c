// The module's pictures, from game-icons.net (CC BY 3.0).
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const PORTRAITS = [
  "bowman",
  "cannon",
  "knight-banner",
  "mounted-knight",
  "musket",
  "pikeman",
  "swordman",
  "trebuchet",
  "visored-helm",
  "wizard-face",
  "barbute",
  "crowned-skull",
];
const MASKS = ["crossed-swords"];

const svg = (viewBox, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="${viewBox}">${body}</svg>\n`;

export function writeIcons(folder) {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  mkdirSync(folder, { recursive: true });
  // A see-through backing lets an army's colour show in the tracker, and keeps the white figure visible elsewhere.
  const backing = '<rect x="-48" y="-48" width="608" height="608" fill-opacity=".3"/>';
  for (const name of PORTRAITS) {
    writeFileSync(
      join(folder, `${name}.svg`),
      svg("-48 -48 608 608", `${backing}<g color="#fff">${icons[name].body}</g>`),
    );
  }
  for (const name of MASKS) writeFileSync(join(folder, `${name}-mask.svg`), svg("0 0 512 512", icons[name].body));
}
