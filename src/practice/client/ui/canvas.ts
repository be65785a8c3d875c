// The scene, as plain elements: Regions, tokens that can be dragged and targeted, and the token HUD.
import { type Data, dataOr, getProperty, textOr } from "../../objects.ts";
import { Actor, actors, currentUser, knownStatuses } from "../documents.ts";
import { closestTo, find, getDragEventData, iconButton, make } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { fromUuid } from "../lookup.ts";
import {
  getTokenDocument,
  type Point,
  type RegionDocument,
  type Scene,
  scenes,
  type TokenDocument,
} from "../scenes.ts";
import { getSetting } from "../settings.ts";
import { i18n } from "../templates.ts";
import { viewing } from "../viewing.ts";
import { showFailure } from "./notifications.ts";

const HOVER = 30;
const ALWAYS = 50;
const DISPOSITIONS = ["hostile", "neutral", "friendly"];

/** How the scene lies on the screen. `centre` is where it has been panned to. */
const camera: { scale: number; left: number; top: number; centre?: Point } = { scale: 1, left: 0, top: 0 };
let hudFor: TokenDocument | undefined;

export const canvas = {
  get ready(): boolean {
    return canvas.scene !== null && !viewing.loading;
  },
  get loading(): boolean {
    return viewing.loading;
  },
  get scene(): Scene | null {
    return (getSetting("core.noCanvas") !== true && scenes.current) || null;
  },
  get level(): Data | undefined {
    const levels = canvas.scene?.levels.contents ?? [];
    return levels.find(({ id }) => id === viewing.level) ?? levels[0];
  },
  animatePan(centre: Point): Promise<void> {
    if (!canvas.ready) throw new Error("The canvas is not ready.");
    camera.centre = centre;
    draw();
    Hooks.callAll("canvasPan", canvas, centre);
    return Promise.resolve();
  },
};

function place(element: HTMLElement, { x, y }: Point, width: number, height: number): HTMLElement {
  const { scale, left, top } = camera;
  const box = { left: left + x * scale, top: top + y * scale, width: width * scale, height: height * scale };
  for (const [side, length] of Object.entries(box)) element.style.setProperty(side, `${length}px`);
  return element;
}

const pointAt = ({ clientX, clientY }: MouseEvent): Point => ({
  x: (clientX - camera.left) / camera.scale,
  y: (clientY - camera.top) / camera.scale,
});

function snapped({ x, y }: Point, { grid: { size } }: Scene): Point {
  return { x: Math.floor(x / size) * size, y: Math.floor(y / size) * size };
}

function drawingElement({ x, y, shape, text, fontSize }: Data): HTMLElement {
  const { width, height } = dataOr(shape);
  const element = make("div", { className: "drawing" }, textOr(text));
  element.style.fontSize = `${Number(fontSize) * camera.scale}px`;
  return place(element, { x: Number(x), y: Number(y) }, Number(width), Number(height));
}

/** As in Foundry, a Region's name is not drawn. */
function regionElements(region: RegionDocument): HTMLElement[] {
  return region.outlines.map((corners) => {
    const span = (axis: keyof Point) => [Math.min, Math.max].map((end) => end(...corners.map((one) => one[axis])));
    const [[x = 0, right = 0], [y = 0, bottom = 0]] = [span("x"), span("y")];
    const element = make("div", { className: "region" }, make("span", { hidden: true }, region.name));
    const outline = corners.map((one) => `${(one.x - x) * camera.scale}px ${(one.y - y) * camera.scale}px`);
    Object.assign(element.style, { clipPath: `polygon(${outline.join()})` });
    element.style.setProperty("--color", textOr(region._source.color));
    return place(element, { x, y }, right - x, bottom - y);
  });
}

function toggleTarget(token: TokenDocument): void {
  const user = currentUser();
  const targeted = ![...user.targets].some(({ document }) => document === token);
  user.targets.clear();
  if (targeted) user.targets.add({ document: token });
  Hooks.callAll("targetToken", user, { document: token }, targeted);
}

function onToken(element: HTMLElement, token: TokenDocument, { grid: { size } }: Scene): HTMLElement {
  const { x, y, width, height } = token._source;
  return place(element, { x: Number(x), y: Number(y) }, Number(width) * size, Number(height) * size);
}

function tokenElement(token: TokenDocument, scene: Scene): HTMLElement {
  const { actor, isOwner, _source: source } = token;
  const element = make("div", {
    className: `token ${DISPOSITIONS[Number(source.disposition) + 1]}`,
    draggable: isOwner,
  });
  const shown = (mode: unknown) => mode === ALWAYS || (mode !== 0 && isOwner);
  const { value, max } = dataOr(getProperty(actor?.system, textOr(dataOr(source.bar1).attribute)));
  const statuses = knownStatuses().filter(({ id }) => actor?.effects.some((effect) => effect.statuses.has(id)));
  element.append(
    make("img", { src: textOr(dataOr(source.texture).src), alt: "", draggable: false }),
    make(
      "div",
      { className: "statuses" },
      ...statuses.map(({ img, name }) => make("img", { src: img, alt: i18n.localize(name) })),
    ),
    shown(source.displayBars) && Number(max) > 0
      ? make("meter", { max: Number(max), value: Number(value), ariaLabel: "Bar" })
      : "",
    shown(source.displayName) || source.displayName === HOVER ? make("span", {}, token.name) : "",
  );
  element.dataset.token = token.id;
  element.style.setProperty("--tint", textOr(dataOr(source.texture).tint) || "white");
  element.classList.toggle("named-on-hover", source.displayName === HOVER);
  element.classList.toggle("hidden", source.hidden === true);
  element.classList.toggle(
    "targeted",
    [...currentUser().targets].some(({ document }) => document === token),
  );
  element.ondragstart = (event) => event.dataTransfer?.setData("text/plain", JSON.stringify({ moved: token.id }));
  element.ondblclick = () => actor?.visible && actor.sheet?.render({ force: true });
  element.oncontextmenu = (event) => {
    event.preventDefault();
    if (isOwner) showHud(token, scene);
    else toggleTarget(token);
  };
  return onToken(element, token, scene);
}

function showHud(token: TokenDocument, scene: Scene): void {
  const { disposition, hidden } = token._source;
  const gmTools = [
    iconButton("fa-solid fa-eye-slash", "Toggle Visibility", () => token.update({ hidden: !hidden })),
    iconButton("fa-solid fa-handshake", "Next Disposition", () =>
      token.update({ disposition: ((Number(disposition) + 2) % DISPOSITIONS.length) - 1 }),
    ),
    iconButton("fa-solid fa-trash", "Delete Token", () => token.delete()),
  ];
  const left = make(
    "div",
    { className: "col left" },
    iconButton("fa-solid fa-bullseye", "Target", () => toggleTarget(token)),
  );
  left.append(...(currentUser().isGM ? gmTools : []));
  const hud = make("form", { id: "token-hud" }, left, make("div", { className: "col right" }));
  hudFor = token;
  // As in Foundry, it is scaled with the map.
  const { size } = scene.grid;
  const [width, height] = [token._source.width, token._source.height].map((squares) => `${Number(squares) * size}px`);
  Object.assign(onToken(hud, token, scene).style, { width, height });
  hud.style.setProperty("--zoom", String(camera.scale));
  find("#hud").replaceChildren(hud);
  Hooks.callAll("renderTokenHUD", { object: { document: token } }, hud, {}, {});
}

function closeHud(): void {
  hudFor = undefined;
  find("#hud").replaceChildren();
}

function draw(): void {
  const { scene } = canvas;
  const board = find("#board");
  if (!scene) return board.replaceChildren();
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const centre = camera.centre ?? { x: x + width / 2, y: y + height / 2 };
  camera.scale = Math.min(board.clientWidth / width, board.clientHeight / height);
  camera.left = board.clientWidth / 2 - centre.x * camera.scale;
  camera.top = board.clientHeight / 2 - centre.y * camera.scale;
  const visible = scene.tokens.contents
    .filter(({ _source }) => currentUser().isGM || _source.hidden !== true)
    .filter(({ _source: { level } }) => !canvas.level || (level ?? scene.levels.contents[0]?.id) === canvas.level.id);
  board.replaceChildren(
    place(make("div", { className: "map" }), { x, y }, width, height),
    ...scene.regions.contents.flatMap(regionElements),
    ...scene.drawings.contents.map(({ _source }) => drawingElement(_source)),
    ...visible.map((token) => tokenElement(token, scene)),
  );
}

/** As in Foundry, an actor from a compendium is imported into the world first. */
async function dropActor(uuid: string, at: Point, scene: Scene): Promise<void> {
  const dropped = await fromUuid(uuid);
  if (!(dropped instanceof Actor)) return;
  const actor = dropped.pack
    ? (actors.find(({ _source }) => dataOr(_source._stats).compendiumSource === uuid) ??
      (await actors.create({ ...dropped._source, _stats: { compendiumSource: uuid } })))
    : dropped;
  if (actor)
    await scene.createEmbeddedDocuments("Token", [
      (await getTokenDocument(actor, { ...at, ...(canvas.level && { level: canvas.level.id }) })).toObject(),
    ]);
}

async function onDrop(event: DragEvent): Promise<void> {
  const { scene } = canvas;
  const data = { ...dataOr(getDragEventData(event)), ...pointAt(event) } as Point & Record<string, unknown>;
  if (!scene) return;
  const at = snapped(data, scene);
  if (typeof data.moved === "string") await scene.tokens.get(data.moved)?.move([at]);
  else if (Hooks.call("dropCanvasData", canvas, data, event) && data.type === "Actor")
    await dropActor(textOr(data.uuid), at, scene);
}

export function drawCanvas(): void {
  const board = find("#board");
  board.ondragover = (event) => event.preventDefault();
  board.ondrop = (event) => void onDrop(event).catch(showFailure);
  board.onpointerdown = (event) => event.button === 0 && closeHud();
  board.ondblclick = (event) => closestTo(event, ".token") ?? Hooks.callAll("canvasReady");
  addEventListener("resize", draw);
  addEventListener("keydown", ({ code }) => {
    const hovered = canvas.scene?.tokens.get(board.querySelector<HTMLElement>(".token:hover")?.dataset.token ?? "");
    if (code === "KeyT" && hovered) toggleTarget(hovered);
  });

  let frame = 0;
  const drawSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  };
  for (const type of ["Scene", "Token", "Region", "Drawing", "Actor"])
    for (const action of ["create", "update", "delete"]) Hooks.on(action + type, drawSoon);
  Hooks.on("targetToken", drawSoon);
  Hooks.on("updateToken", (token) => token === hudFor && hudFor?.parent && showHud(hudFor, hudFor.parent));
  Hooks.on("deleteToken", (token) => token === hudFor && closeHud());
  Hooks.on("canvasReady", () => {
    camera.centre = undefined;
    closeHud();
    draw();
  });
  draw();
}
