// Scenes, with their tokens, Regions and Drawings.
import { type Data, dataOr, difference, expandObject, listOr, merged, textOr } from "../objects.ts";
import type { Operation, Source } from "../protocol.ts";
import { welcome } from "./connection.ts";
import { ClientDocument, Collection } from "./document.ts";
import { type Actor, actors, currentUser, users } from "./documents.ts";
import { Hooks } from "./hooks.ts";
import { TokenActor } from "./token-actor.ts";
import { view, viewing } from "./viewing.ts";

export interface Point {
  x: number;
  y: number;
}

abstract class SceneDocument extends ClientDocument {
  get parent(): Scene | undefined {
    return scenes.get(textOr(this._source._scene));
  }

  override get uuid(): string {
    return `Scene.${textOr(this._source._scene)}.${this.documentName}.${this.id}`;
  }
}

export const TOKEN_DEFAULTS = {
  x: 0,
  y: 0,
  elevation: 0,
  width: 1,
  height: 1,
  hidden: false,
  disposition: -1,
  actorId: null,
  actorLink: false,
  displayName: 0,
  displayBars: 0,
  bar1: { attribute: null },
  texture: { src: "mystery.svg" },
};

export class TokenDocument extends SceneDocument {
  readonly #synthetic = new TokenActor(this);

  get actor(): Actor | null {
    const base = actors.get(textOr(this._source.actorId));
    return base ? (this._source.actorLink === true ? base : this.#synthetic.rebuiltOn(base)) : null;
  }

  get isOwner(): boolean {
    return currentUser().isGM || (this.actor?.isOwner ?? false);
  }

  override clean(source: Source): Source {
    if (!Number.isInteger(source.x ?? 0) || !Number.isInteger(source.y ?? 0))
      throw new Error("x, y: must be whole numbers");
    const level = textOr(this.parent?.levels.contents[0]?.id);
    return { ...(level && { level }), ...merged(TOKEN_DEFAULTS, source), _id: source._id };
  }

  /** A change of place is a movement of one segment, unless `move` says otherwise. */
  override update(given: Data, options: Data = {}): Promise<this | undefined> {
    const changes = difference(this._source, given);
    if (!("x" in changes || "y" in changes)) return super.update(given, options);
    const operation = { _segment: { chain: [], pending: { waypoints: [] } }, ...options };
    const isAllowed = Hooks.call("preMoveToken", this, operation._segment, operation);
    return isAllowed ? super.update(given, operation) : Promise.resolve(undefined);
  }

  /** A drag: one update for each waypoint. */
  async move(waypoints: Point[]): Promise<void> {
    for (const [index, { x, y }] of waypoints.entries()) {
      const chain = waypoints.slice(0, index).map((_passed, segment) => String(segment));
      await this.update({ x, y }, { _segment: { chain, pending: { waypoints: waypoints.slice(index + 1) } } });
    }
  }

  /** Its place is offered only as `_source`, since in Foundry `x` and `y` lag behind while it is animated. */
  override prepareData(): void {
    const { width, height, hidden, disposition, actorLink, displayName, displayBars, bar1 } = this._source;
    Object.assign(this, { width, height, hidden, disposition, actorLink, displayName, displayBars, bar1 });
  }
}

/** A change to the differences of an unlinked token is announced as a change to its actor. */
class Tokens extends Collection<TokenDocument> {
  protected override announce(token: TokenDocument, operation: Operation, userId: string): void {
    const { action, data, options } = operation;
    const { actor } = token;
    if (action !== "update" || !data.delta || !actor) {
      super.announce(token, operation, userId);
      if (options?._segment) Hooks.callAll("moveToken", token, options._segment, options, users.get(userId));
      return;
    }
    for (const app of Object.values(actor.apps)) void app.render();
    Hooks.callAll("updateActor", actor, data.delta, options, userId);
  }
}

export function cornersOf(shape: Data): Point[] {
  const [x = 0, y = 0, width = 0, height = 0] = [shape.x, shape.y, shape.width, shape.height].map(Number);
  const flat =
    shape.type === "polygon"
      ? listOr(shape.points).map(Number)
      : [x, y, x + width, y, x + width, y + height, x, y + height];
  return flat.flatMap((value, index) => (index % 2 === 0 ? [{ x: value, y: flat[index + 1] ?? 0 }] : []));
}

/** By the number of edges that a ray to the right crosses. */
function encloses(corners: Point[], { x, y }: Point): boolean {
  const crossed = corners.filter((from, index) => {
    const to = corners.at(index - 1) ?? from;
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return crossed.length % 2 === 1;
}

export class RegionDocument extends SceneDocument {
  #outlines: Point[][] = [];

  get outlines(): readonly Point[][] {
    return this.#outlines;
  }

  testPoint(point: Point & { elevation?: number }): boolean {
    if (point.elevation === undefined) throw new Error("A Region tests a point with its elevation.");
    return this.#outlines.some((corners) => encloses(corners, point));
  }

  override clean(source: Source): Source {
    const shapes = listOr(source.shapes).map(dataOr);
    if (shapes.some(({ type }) => type !== "rectangle" && type !== "polygon"))
      throw new Error("The practice table has only rectangles and polygons.");
    return source;
  }

  override prepareData(): void {
    this.#outlines = listOr(this._source.shapes).map(dataOr).map(cornersOf);
  }
}

export class DrawingDocument extends SceneDocument {
  override clean(source: Source): Source {
    if (!source.author || !source.text) throw new Error("A Drawing needs an author and a text.");
    return source;
  }
}

type Embedded = "Token" | "Region" | "Drawing";

/** The part of a collection that lies in one scene. */
function within<Item extends SceneDocument>(all: Collection<Item>, scene: Scene) {
  const contents = all.filter(({ parent }) => parent === scene);
  return { contents, get: (id: string) => contents.find((item) => item.id === id) };
}

/**
 * The table has no walls, so it takes the harsher reading: one stands in the way of every move that code makes, unless
 * it is told to ignore them both for the whole update and for the token.
 */
const ignoresWalls = (tokenId: string, options: Data = {}): boolean =>
  [options, dataOr(options.movement)[tokenId]].every(
    (one) => dataOr(dataOr(one).constrainOptions).ignoreWalls === true,
  );

const GROUND_LEVEL = { id: "defaultLevel0000", elevation: { base: 0 } };

export class Scene extends ClientDocument {
  /** Where no scene is active, a new one is, whatever its data says. Only a hook can still prevent that. */
  static create(data: Data): Promise<Scene | undefined> {
    const source = merged({ width: 4000, height: 3000, padding: 0.25, grid: { size: 100 } }, data);
    const scene = new Scene("Scene", { ...source, ...(!scenes.active && { active: true }), _id: "" });
    return Hooks.call("preCreateScene", scene) ? scenes.create(scene._source) : Promise.resolve(undefined);
  }

  updateSource(changes: Data): void {
    this._source = { ...merged(this._source, changes), _id: this.id };
  }

  get active(): boolean {
    return this._source.active === true;
  }

  /** Only v14 has any. */
  get levels(): { contents: Data[] } {
    return { contents: welcome.generation >= 14 ? listOr(this._source.levels ?? [GROUND_LEVEL]).map(dataOr) : [] };
  }

  get drawings() {
    return within(drawings, this);
  }

  get grid(): { size: number } {
    return { size: Number(dataOr(this._source.grid).size) };
  }

  /** The map lies inside a margin, so its corner is not at 0, 0. */
  get dimensions() {
    const { size } = this.grid;
    const [sceneWidth = 0, sceneHeight = 0] = [this._source.width, this._source.height].map(Number);
    const margin = (length: number) => Math.ceil((length * Number(this._source.padding)) / size) * size;
    return { size, sceneWidth, sceneHeight, sceneX: margin(sceneWidth), sceneY: margin(sceneHeight) };
  }

  get tokens() {
    return within(tokens, this);
  }

  get regions() {
    return within(regions, this);
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    await view(this.id, level);
    return this;
  }

  async createEmbeddedDocuments(type: Embedded, sources: Data[], options?: Data): Promise<unknown[]> {
    const collection = { Token: tokens, Region: regions, Drawing: drawings }[type];
    return Promise.all(sources.map((source) => collection.create({ ...source, _scene: this.id }, options)));
  }

  updateEmbeddedDocuments(type: Embedded, changes: Data[], options?: Data): Promise<unknown[]> {
    const update = async ({ _id, ...change }: Data) => {
      const found = { Token: this.tokens, Region: this.regions, Drawing: this.drawings }[type].get(textOr(_id));
      if (!found) throw new Error(`${type} "${textOr(_id)}" does not exist!`);
      const stopped =
        type !== "Token" || ignoresWalls(found.id, options) ? {} : { x: found._source.x, y: found._source.y };
      return found.update(difference(found._source, expandObject({ ...change, ...stopped })), options);
    };
    return Promise.all(changes.map(update));
  }
}

class Scenes extends Collection<Scene> {
  /** The scene that this user looks at, or else the active one. */
  get current(): Scene | undefined {
    return this.get(viewing.id) ?? this.active;
  }

  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  /** A scene that is made active pulls every user to it. */
  protected override announce(scene: Scene, operation: Operation, userId: string): void {
    if (operation.action !== "delete" && operation.data.active === true) void scene.view();
    super.announce(scene, operation, userId);
  }
}

export const scenes = new Scenes("Scene", Scene);
export const tokens = new Tokens("Token", TokenDocument);
export const regions = new Collection("Region", RegionDocument);
export const drawings = new Collection("Drawing", DrawingDocument);

export function getTokenDocument(actor: Actor, data: Data = {}): Promise<TokenDocument> {
  const prototype = { name: actor.name, texture: { src: actor.img }, actorId: actor.id };
  const source = [dataOr(actor._source.prototypeToken), expandObject(data)].reduce(merged, prototype);
  return Promise.resolve(new TokenDocument("Token", { ...merged(TOKEN_DEFAULTS, source), _id: "" }));
}
