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

/** A token's name hangs below it. A short one leaves room for characters at the token's sides, and a long one wraps. In squares. */
const NAME = { leastOverhang: 0.5, mostOverhang: 0.75, letter: 0.125, height: 0.75 };

/** A character's token is smaller than a square, and shows its name only when it is pointed at. */
const bearsName = ({ width }: Footprint) => width >= 1;

const byRank = (one: { rank: number[] }, other: { rank: number[] }) =>
  one.rank.map((part, index) => part - (other.rank[index] ?? 0)).find(Boolean) ?? 0;

/** How many deep characters may stand around their unit. */
const RINGS = 4;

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

  /** The zone in the middle of an army's back row. */
  rearOf(side: number): string {
    const zones = this.display.field.rows.at(side === 0 ? -1 : 0)?.zones ?? [];
    return zones[Math.floor(zones.length / 2)]?.id ?? "";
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

  /** A token, and the room that its name takes. */
  #partsOf(token: Footprint): Footprint[] {
    if (!bearsName(token)) return [token];
    const { size } = this.ground;
    const { x, y, width, height, name = "" } = token;
    const overhang = Math.min(NAME.mostOverhang, Math.max(NAME.leastOverhang, (name.length * NAME.letter - width) / 2));
    return [token, { x: x - overhang * size, y: y + height * size, width: width + 2 * overhang, height: NAME.height }];
  }

  #hidesLabel(token: Footprint): boolean {
    const { size, labels } = this.ground;
    return this.#partsOf(token).some((part) => labels.some((label) => this.#gap(part, label) < -LABEL_MARGIN * size));
  }

  /** Whether either token's name lies on the other token or on its name. */
  clash(one: Footprint, other: Footprint): boolean {
    if (this.#gap(one, other) >= 2 * NAME.mostOverhang * this.ground.size) return false;
    return this.#partsOf(one).some((part) => this.#partsOf(other).some((theirs) => this.#gap(part, theirs) < 0));
  }

  /** As near as two tokens can stand with both their names clear, or nearer. */
  areSideBySide(one: Footprint, other: Footprint): boolean {
    return this.#gap(one, other) <= this.ground.size;
  }

  /** A place for a character: at the unit's right hand, then at its left, then above it, and so on outwards. */
  placeBeside(unit: Footprint, token: Footprint, others: readonly Footprint[]): Point | undefined {
    const { size } = this.ground;
    const [across, down] = [token.width * size, token.height * size];
    const steps = (length: number, step: number) =>
      Array.from({ length: Math.max(1, Math.floor(length / step)) }, (_step, index) => index);
    const spots = steps(RINGS, 1).flatMap((ring) => [
      ...[unit.x + unit.width * size + ring * across, unit.x - (ring + 1) * across].flatMap((x) =>
        steps(unit.height, token.height).map((row) => ({ x, y: unit.y + row * down })),
      ),
      ...steps(unit.width, token.width).map((column) => ({
        x: unit.x + column * across,
        y: unit.y - (ring + 1) * down,
      })),
    ]);
    const ranked = spots.map(({ x, y }) => {
      const place = { ...token, x: Math.round(x), y: Math.round(y) };
      const overlaps = others.filter((other) => this.#gap(place, other) < -1).length;
      const clashes = others.filter((other) => this.clash(place, other)).length;
      const strays = this.zoneOf(place) !== this.zoneOf(unit);
      return { place, rank: [overlaps, strays, this.#gap(place, unit) > 1, clashes].map(Number) };
    });
    const [best] = ranked.sort(byRank);
    return best && { x: best.place.x, y: best.place.y };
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
        name: token.name,
        width: token.width,
        height: token.height,
        x: Math.round(x - size / 2),
        y: Math.round(y - size / 2),
      };
      if (this.zoneOf(place) !== zone) return [];
      const overlaps = others.filter((other) => this.#gap(place, other) < 0).length;
      const hidesLabel = this.#hidesLabel(place);
      const clashes = others.filter((other) => this.clash(place, other)).length;
      const strays = foe ? !this.areSideBySide(place, foe) : distance({ x, y }, home) > distance(from, home);
      // Only the wish to stand beside a foe counts for more than leaving names and labels readable.
      const rank = [
        overlaps,
        ...(foe ? [strays, clashes, hidesLabel] : [clashes, hidesLabel, strays]),
        distance(centreOf(place, ground), wanted),
      ].map(Number);
      return [{ place, rank }];
    });
    const [best] = ranked.sort(byRank);
    return best && { x: best.place.x, y: best.place.y };
  }
}
