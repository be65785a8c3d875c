// A scene's Regions as a rule set's field: which zone a token is in, and where in a zone one should stand.
import type { Display } from "../../displays/display.ts";
import { centreOf, type Footprint, type Ground, type Point } from "./ground.ts";

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((total, point) => total + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Tokens stand this many squares apart where there is room, so that their names can be read. */
const ELBOW_ROOM = 2;

/** A token's name hangs below it, and is wider than it. In squares. */
const NAME = { overhang: 0.5, height: 0.75 };

/** How much of the edge of a label is blank, in squares. */
const LABEL_MARGIN = 1 / 8;

export class Battlefield {
  readonly #regions: Ground["regions"];
  readonly #squares = new Map<string, Point[]>();

  constructor(
    readonly ground: Ground,
    readonly display: Display,
  ) {
    this.#regions = ground.regions.filter(({ ruleset }) => ruleset === display.rules.id);
  }

  get isLaid(): boolean {
    return this.#regions.length > 0;
  }

  has(zone: string): boolean {
    return this.#regions.some((region) => region.zone === zone);
  }

  /** All of the rule set's zones, laid or not. */
  get zones(): string[] {
    return this.display.field.rows.flatMap(({ zones }) => zones.map(({ id }) => id));
  }

  /** The zones that are laid, and have never had a label. */
  get unlabelled(): string[] {
    const isLabelled = (zone: string) => this.#regions.some((region) => region.zone === zone && region.labelled);
    return this.zones.filter((zone) => this.has(zone) && !isLabelled(zone));
  }

  /** The top left corner of a zone, and its width there. */
  cornerOf(zone: string): (Point & { width: number }) | undefined {
    const { size } = this.ground;
    const squares = this.#squaresIn(zone);
    const [first] = squares;
    const width = squares.filter(({ y }) => y === first?.y).length * size;
    return first && { x: Math.round(first.x - size / 2), y: Math.round(first.y - size / 2), width };
  }

  #zoneAt(point: Point): string | undefined {
    return this.#regions.find((region) => region.contains(point))?.zone;
  }

  /** By its centre, on v13 and v14 alike. */
  zoneOf(footprint: Footprint): string | undefined {
    return this.#zoneAt(centreOf(footprint, this.ground));
  }

  /** The centres of the squares in a zone. */
  #squaresIn(zone: string): Point[] {
    if (this.#squares.size === 0) {
      const { size, sceneX, sceneY, sceneWidth, sceneHeight } = this.ground;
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
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.ground;
    return squares.length > 0
      ? middleOf(squares)
      : { x: sceneX + sceneWidth / 2, y: sceneY + (side === 0 ? sceneHeight : 0) };
  }

  /** Above 0 in the attacker's half of the field, and below in the defender's. */
  leaning(footprint: Footprint): number {
    const centre = centreOf(footprint, this.ground);
    return distance(centre, this.#homeOf(1)) - distance(centre, this.#homeOf(0));
  }

  /** In pixels, and below 0 where they overlap. */
  #gap(one: Footprint, other: Footprint): number {
    const { size } = this.ground;
    return Math.max(
      other.x - one.x - one.width * size,
      one.x - other.x - other.width * size,
      other.y - one.y - one.height * size,
      one.y - other.y - other.height * size,
    );
  }

  #hidesLabel(token: Footprint): boolean {
    const { size, labels } = this.ground;
    const name = {
      x: token.x - NAME.overhang * size,
      y: token.y + token.height * size,
      width: token.width + 2 * NAME.overhang,
      height: NAME.height,
    };
    return labels.some((label) => Math.min(this.#gap(token, label), this.#gap(name, label)) < -LABEL_MARGIN * size);
  }

  areSideBySide(one: Footprint, other: Footprint): boolean {
    return this.#gap(one, other) < this.ground.size;
  }

  /** A place in a zone that is clear of `others`: beside a foe, or else on the unit's own side of the zone's middle. */
  placeIn(
    zone: string,
    token: Footprint,
    side: number,
    others: readonly Footprint[],
    foe?: Footprint,
  ): Point | undefined {
    const { ground } = this;
    const { size } = ground;
    const squares = this.#squaresIn(zone);
    if (squares.length === 0) return undefined;
    const home = this.#homeOf(side);
    const from = foe ? centreOf(foe, ground) : middleOf(squares);
    const step = ((foe ? 1 : ELBOW_ROOM) * size) / Math.max(size, distance(from, home));
    const wanted = { x: from.x + (home.x - from.x) * step, y: from.y + (home.y - from.y) * step };

    const ranked = squares.flatMap(({ x, y }) => {
      const place = {
        width: token.width,
        height: token.height,
        x: Math.round(x - size / 2),
        y: Math.round(y - size / 2),
      };
      if (this.zoneOf(place) !== zone) return [];
      const overlaps = others.filter((other) => this.#gap(place, other) < 0).length;
      const hidesLabel = this.#hidesLabel(place);
      const cramped = !foe && others.some((other) => this.areSideBySide(place, other));
      const strays = foe ? !this.areSideBySide(place, foe) : distance({ x, y }, home) > distance(from, home);
      // Only the wish to stand beside a foe counts for more than leaving a label readable.
      const rank = [
        overlaps,
        ...(foe ? [strays, hidesLabel] : [hidesLabel, cramped, strays]),
        distance(centreOf(place, ground), wanted),
      ].map(Number);
      return [{ place, rank }];
    });
    const [best] = ranked.sort(
      (one, other) => one.rank.map((part, index) => part - (other.rank[index] ?? 0)).find(Boolean) ?? 0,
    );
    return best && { x: best.place.x, y: best.place.y };
  }
}
