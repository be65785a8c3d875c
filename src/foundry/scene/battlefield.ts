// A scene's Regions as a rule set's field. It asks them only what they contain, so the GM may give them any shape.
import type { Display } from "../../displays/display.ts";
import { centreOf, type Footprint, type Point } from "../hosts/tokens.ts";

export interface RegionFlags {
  ruleset: string;
  zone: string;
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((total, point) => total + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Tokens stand this many squares apart where there is room, so that their names can be read. */
const ELBOW_ROOM = 2;

export class Battlefield {
  readonly #regions: RegionDocument[];
  readonly #squares = new Map<string, Point[]>();

  constructor(
    readonly scene: Scene,
    private readonly display: Display,
  ) {
    this.#regions = scene.regions.contents.filter(({ flags }) => flags.battleline?.ruleset === display.rules.id);
  }

  get isLaid(): boolean {
    return this.#regions.length > 0;
  }

  has(zone: string): boolean {
    return this.#regions.some(({ flags }) => flags.battleline?.zone === zone);
  }

  #zoneAt(point: Point): string | undefined {
    return this.#regions.find((region) => region.testPoint({ ...point, elevation: 0 }))?.flags.battleline?.zone;
  }

  /** By its centre, on v13 and v14 alike. */
  zoneOf(footprint: Footprint): string | undefined {
    return this.#zoneAt(centreOf(footprint, this.scene));
  }

  /** The centres of the squares in a zone. */
  #squaresIn(zone: string): Point[] {
    if (this.#squares.size === 0) {
      const { size, sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
      for (let y = sceneY + size / 2; y < sceneY + sceneHeight; y += size) {
        for (let x = sceneX + size / 2; x < sceneX + sceneWidth; x += size) {
          const found = this.#zoneAt({ x, y }) ?? "";
          const squares = this.#squares.get(found) ?? [];
          squares.push({ x, y });
          this.#squares.set(found, squares);
        }
      }
    }
    return this.#squares.get(zone) ?? [];
  }

  /** The middle of an army's back row. 0 is the attacker's. */
  #homeOf(side: number): Point {
    const row = this.display.field.rows.at(side === 0 ? -1 : 0);
    const squares = row?.zones.flatMap(({ id }) => this.#squaresIn(id)) ?? [];
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    return squares.length > 0
      ? middleOf(squares)
      : { x: sceneX + sceneWidth / 2, y: sceneY + (side === 0 ? sceneHeight : 0) };
  }

  /** Above 0 in the attacker's half of the field, and below in the defender's. */
  leaning(footprint: Footprint): number {
    const centre = centreOf(footprint, this.scene);
    return distance(centre, this.#homeOf(1)) - distance(centre, this.#homeOf(0));
  }

  /** A place in a zone that is clear of `others`: beside a foe, or else on the unit's own side of the zone's middle. */
  placeIn(
    zone: string,
    token: Footprint,
    side: number,
    others: readonly Footprint[],
    foe?: Footprint,
  ): Point | undefined {
    const { scene } = this;
    const { size } = scene.dimensions;
    const squares = this.#squaresIn(zone);
    if (squares.length === 0) return undefined;
    const home = this.#homeOf(side);
    const from = foe ? centreOf(foe, scene) : middleOf(squares);
    const step = ((foe ? 1 : ELBOW_ROOM) * size) / Math.max(size, distance(from, home));
    const wanted = { x: from.x + (home.x - from.x) * step, y: from.y + (home.y - from.y) * step };

    const gapTo = (place: Footprint, other: Footprint) =>
      Math.max(
        Math.max(other.x - place.x - place.width * size, place.x - other.x - other.width * size),
        Math.max(other.y - place.y - place.height * size, place.y - other.y - other.height * size),
      );
    const ranked = squares.flatMap(({ x, y }) => {
      const place = { ...token, x: Math.round(x - size / 2), y: Math.round(y - size / 2) };
      if (this.zoneOf(place) !== zone) return [];
      const overlaps = others.filter((other) => gapTo(place, other) < 0).length;
      const cramped = !foe && others.some((other) => gapTo(place, other) < size);
      const strays = !foe && Math.sign(distance({ x, y }, home) - distance(from, home)) > 0;
      return [{ place, rank: [overlaps, Number(strays), Number(cramped), distance(centreOf(place, scene), wanted)] }];
    });
    const [best] = ranked.sort(
      (one, other) => one.rank.map((part, index) => part - (other.rank[index] ?? 0)).find(Boolean) ?? 0,
    );
    return best && { x: best.place.x, y: best.place.y };
  }
}
