// The masks with which the tracker paints its ground. Each is a patch that repeats, strewn with pictures from game-icons.net.
const SCENERY = {
  grass: { pictures: ["grass", "high-grass"], size: 13 },
  camp: { pictures: ["barracks-tent", "camping-tent"], size: 22 },
  forest: { pictures: ["pine-tree", "beech"], size: 30 },
  hill: { pictures: ["knoll"], size: 40 },
  mountain: { pictures: ["peaks", "mountains"], size: 36 },
  rough: { pictures: ["stone-pile", "rock"], size: 20 },
  marsh: { pictures: ["reed", "high-grass"], size: 24 },
  water: { pictures: ["waves"], size: 22 },
  chasm: { pictures: ["earth-crack"], size: 32 },
};

/** The set's own hills are cut off square. */
const OWN_PICTURES = {
  knoll: { body: '<path d="M0 400C90 380 130 170 240 170S340 280 380 270 450 380 512 400Q256 350 0 400"/>' },
};

const PATCH = { width: 260, height: 84 };

/** Each is a place across and down, from 0 to 1, and a scale. They are uneven, so that no rows show. */
const SPOTS = [
  [0.02, 0.08, 1],
  [0.2, 0.85, 0.85],
  [0.33, 0.02, 0.8],
  [0.5, 1, 1],
  [0.64, 0.12, 0.95],
  [0.8, 0.7, 0.75],
  [0.96, 0.2, 0.85],
];

/** Each mask's name and SVG. `icons` is the set of pictures. */
export const sceneryMasks = (icons) =>
  Object.entries(SCENERY).map(([name, { pictures, size }]) => {
    const shapes = pictures.map(
      (picture, index) => `<g id="p${index}">${(OWN_PICTURES[picture] ?? icons[picture]).body}</g>`,
    );
    const strewn = SPOTS.map(([across, down, scale], index) => {
      const [x, y] = [across * (PATCH.width - size), down * (PATCH.height - size)].map(Math.round);
      return `<use href="#p${index % pictures.length}" transform="translate(${x} ${y}) scale(${(size * scale) / 512})"/>`;
    });
    const frame = `xmlns="http://www.w3.org/2000/svg" width="${PATCH.width}" height="${PATCH.height}"`;
    return [name, `<svg ${frame}><defs>${shapes.join("")}</defs>${strewn.join("")}</svg>\n`];
  });
