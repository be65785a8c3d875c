// By the Font Awesome icon of an order's button, its picture on the hotbar (from game-icons.net) and the color behind it.
const ATTACKS = {
  "angles-up": "cavalry",
  "hand-fist": "sword-clash",
  bullseye: "high-shot",
  bomb: "unlit-bomb",
  meteor: "catapult",
  "fire-flame-curved": "fire-breath",
  hammer: "siege-ram",
  burst: "sword-slice",
  "people-arrows": "fencer",
  "people-group": "sword-spin",
  crosshairs: "human-target",
};
const MOVES = {
  route: "boot-prints",
  "person-walking-arrow-right": "return-arrow",
  "arrows-left-right": "back-forth",
  "door-open": "flying-flag",
  "person-running": "run",
  archway: "castle",
  "arrows-split-up-and-left": "split-arrows",
  "code-merge": "join",
  "user-plus": "shaking-hands",
  "user-minus": "exit-door",
};
const AID = {
  heart: "health-normal",
  "kit-medical": "first-aid-kit",
  bed: "night-sleep",
  star: "laurels",
  medal: "medal",
  campground: "camping-tent",
  "graduation-cap": "open-book",
  "screwdriver-wrench": "hammer-nails",
};
const MAGIC = { "wand-sparkles": "fire-spell-cast", "wand-magic-sparkles": "magic-swirl" };
const COMMAND = {
  crown: "crown",
  chess: "chess-queen",
  "chess-knight": "chess-knight",
  eye: "spyglass",
  check: "check-mark",
  "hourglass-half": "hourglass",
  "hourglass-end": "hourglass",
  "dice-d20": "dice-twenty-faces-twenty",
  "scale-balanced": "scales",
  droplet: "bleeding-wound",
  "heart-crack": "broken-heart",
  skull: "death-skull",
  sliders: "settings-knobs",
  flag: "rally-the-troops",
  "flag-checkered": "checkered-flag",
};

const colored = (color, pictures) => Object.entries(pictures).map(([icon, picture]) => ({ icon, picture, color }));

export const ORDER_ICONS = [
  ...colored("#8f2d20", ATTACKS),
  ...colored("#2b5688", MOVES),
  ...colored("#2a6434", AID),
  ...colored("#63358a", MAGIC),
  ...colored("#6f5212", COMMAND),
];
