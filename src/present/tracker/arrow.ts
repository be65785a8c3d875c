// The shape of an arrow from one tile to another.
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

type Point = [x: number, y: number];

const HEAD = { length: 10, spread: 0.5 };

/** How far an arrow bows, as a part of its length. Two that join the same tiles both ways then stay apart. */
const BOW = 0.12;

/** It reaches this far into both tiles, so that it shows between two that almost touch. */
const OVERLAP = 4;

const middleOf = ({ left, top, width, height }: Box): Point => [left + width / 2, top + height / 2];

/** Where the way from a box's middle to a point leaves the box. */
function edgeToward(box: Box, [x, y]: Point): Point {
  const [fromX, fromY] = middleOf(box);
  const [across, down] = [x - fromX, y - fromY];
  const part = Math.min((box.width / 2 - OVERLAP) / Math.abs(across), (box.height / 2 - OVERLAP) / Math.abs(down), 1);
  return [fromX + across * part, fromY + down * part];
}

const written = (point: Point) => point.map(Math.round).join(" ");

/** An SVG path from edge to edge, so that it covers neither name. */
export function arrowBetween(from: Box, to: Box): string {
  const [startX, startY] = edgeToward(from, middleOf(to));
  const end = edgeToward(to, middleOf(from));
  const [endX, endY] = end;
  const bend: Point = [(startX + endX) / 2 + (endY - startY) * BOW, (startY + endY) / 2 - (endX - startX) * BOW];
  const back = Math.atan2(bend[1] - endY, bend[0] - endX);
  const barb = (turn: number) =>
    written([endX + HEAD.length * Math.cos(back + turn), endY + HEAD.length * Math.sin(back + turn)]);
  const shaft = `M${written([startX, startY])}Q${written(bend)} ${written(end)}`;
  return `${shaft}M${barb(HEAD.spread)}L${written(end)}L${barb(-HEAD.spread)}`;
}
