// The module's pictures, from game-icons.net (CC BY 3.0).
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ORDER_ICONS } from "./order-icons.js";
import { sceneryMasks } from "./scenery.js";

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
  "ogre",
  "wyvern",
  "ladder",
  "viking-helmet",
  "battle-axe",
  "sailboat",
  "raft",
  "canoe",
  "swords-emblem",
];
const MASKS = ["crossed-swords"];
const ARMY_COLORS = { attacker: "#a2382b", defender: "#2761a8" };
const STATUSES = {
  engaged: ["crossed-swords", "#a8341f"],
  acted: ["check-mark", "#2a6f34"],
  fatigued: ["tired-eye", "#7a5a12"],
  routed: ["run", "#7d3a8a"],
  broken: ["broken-shield", "#3a3a3a"],
  withdrawn: ["flying-flag", "#3f5f80"],
  inside: ["castle", "#55606b"],
  ready: ["cog", "#1f6f6b"],
  unready: ["hammer-nails", "#6b4a2a"],
  holding: ["hourglass", "#2f4fa0"],
  afflicted: ["spiky-explosion", "#8a1f4f"],
  aided: ["sparkles", "#5b7a1a"],
};

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

const svg = (viewBox, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="${viewBox}">${body}</svg>\n`;
const white = (name) => `<g color="#fff">${icons[name].body}</g>`;

// A see-through backing lets an army's colour show in the tracker, and keeps the white figure visible elsewhere.
const portrait = (name) =>
  svg("-48 -48 608 608", `<rect x="-48" y="-48" width="608" height="608" fill-opacity=".3"/>${white(name)}`);

const plaque = (name, color) =>
  svg("-48 -48 608 608", `<rect x="-48" y="-48" width="608" height="608" fill="${color}"/>${white(name)}`);

const disc = (name, color) =>
  svg(
    "-128 -128 768 768",
    `<circle cx="256" cy="256" r="366" fill="${color}" stroke="#e8dfc8" stroke-width="28"/>${white(name)}`,
  );

/** `troops` and `macros` are the sources in packs/, which name pictures of their own. */
export function writeIcons(folder, { troops, macros }) {
  const portraits = [...PORTRAITS, ...[...troops, ...macros].map(({ icon }) => icon)];
  const files = [
    ...portraits.map((name) => [`icons/${name}`, portrait(name)]),
    ...portraits.flatMap((name) =>
      Object.entries(ARMY_COLORS).map(([side, color]) => [`tokens/${side}/${name}`, disc(name, color)]),
    ),
    ...MASKS.map((name) => [`icons/${name}-mask`, svg("0 0 512 512", icons[name].body)]),
    ...sceneryMasks(icons).map(([name, mask]) => [`icons/scenery-${name}`, mask]),
    ...ORDER_ICONS.map(({ icon, picture, color }) => [`icons/order-${icon}`, plaque(picture, color)]),
    ...Object.entries(STATUSES).map(([status, [name, color]]) => [`icons/status-${status}`, disc(name, color)]),
    ...troops.map(({ ruleset, id, icon, token }) => [`tokens/${ruleset}-${id}`, disc(icon, token.color)]),
  ];
  for (const [path, picture] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, `${path}.svg`), picture);
  }
}
