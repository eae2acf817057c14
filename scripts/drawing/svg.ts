import { edgesOf, type Graph } from "../../games/graph/graph.js";
import { InputError } from "../../games/input-error.js";
import { type Figure, WINNING_COLOUR } from "./figure.js";
import { type Markup, markup } from "./markup.js";
import { type Place, placesOf, SQUARE } from "./places.js";
import { distanceBetween, type Point } from "./stress-layout.js";

const MOST_VERTICES: number = 500;
const MOST_EDGES: number = 20_000;
const LONGEST_LABEL: number = 10;
const INK: string = "#1d2733";
const EDGE: string = "#7a8898";
/** In pixels, for labels of 12 px. */
const CHARACTER: number = 6.6;

/** A straight edge, or a parabola that passes `middle` and has this control point. */
export interface Curve {
  readonly from: Point;
  readonly control: Point;
  readonly middle: Point;
  readonly to: Point;
}

function edgeCount({ neighbours, directed }: Graph): number {
  return neighbours.reduce((sum, list) => sum + list.length, 0) / (directed ? 1 : 2);
}

export function isDrawable(graph: Graph): boolean {
  return graph.order <= MOST_VERTICES && edgeCount(graph) <= MOST_EDGES;
}

export function checkDrawable(graph: Graph): void {
  if (isDrawable(graph)) return;
  throw new InputError(
    `--format svg: draws up to ${MOST_VERTICES} vertices and ${MOST_EDGES} edges, and this graph has ` +
      `${graph.order} and ${edgeCount(graph)}; use dot or graph6`,
  );
}

/** An edge that would run through another vertex bends away from the rest of the graph, so that it cannot be misread. */
export function curveOf(from: Point, to: Point, points: readonly Point[], radius: number): Curve {
  const [dx, dy, length] = [to.x - from.x, to.y - from.y, distanceBetween(from, to) || 1];
  const blocked = points.some((point) => {
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / length;
    const aside = Math.abs((point.x - from.x) * dy - (point.y - from.y) * dx) / length;
    return point !== from && point !== to && along > 0 && along < length && aside < radius;
  });
  const leaning = points.reduce((sum, point) => sum + (point.x - from.x) * dy - (point.y - from.y) * dx, 0);
  const outwards = leaning > 1e-6 ? -1 : 1;
  const bend = blocked ? outwards * (0.1 + (1.1 * radius) / length) : 0;
  const bent = (by: number): Point => ({ x: from.x + dx / 2 + dy * by, y: from.y + dy / 2 - dx * by });
  return { from, control: bent(2 * bend), middle: bent(bend), to };
}

function xy({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function edge({ from, control, to }: Curve, directed: boolean, radius: number): Markup {
  const length = distanceBetween(control, to) || 1;
  const [ux, uy] = [(control.x - to.x) / length, (control.y - to.y) / length];
  const before = (back: number, side: number): Point => ({
    x: to.x + ux * (radius + back) - uy * side,
    y: to.y + uy * (radius + back) + ux * side,
  });
  const line = markup`<path class="edge" d="M${xy(from)}Q${xy(control)} ${xy(directed ? before(2, 0) : to)}"/>`;
  const head = markup`<path fill="${EDGE}" d="M${xy(before(1, 0))}L${xy(before(8, 3))}L${xy(before(8, -3))}Z"/>`;
  return markup`${line}${directed && head}\n`;
}

export function shortened(label: string): string {
  const characters = [...label];
  return characters.length > LONGEST_LABEL ? `${characters.slice(0, LONGEST_LABEL - 1).join("")}…` : label;
}

function vertex({ x, y, label, domino }: Place, text: string, wins: boolean, radius: number): Markup {
  const paint = markup`fill="${wins ? WINNING_COLOUR : "#fff"}" stroke="${INK}" stroke-width="${wins ? 2.4 : 1.1}"`;
  const [width, height] = domino?.[0][0] === domino?.[1][0] ? [28, 14] : [14, 28];
  const shape = domino
    ? markup`<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="3" ${paint}/>`
    : markup`<circle r="${radius}" ${paint}/><text dy="0.35em">${shortened(label)}</text>`;
  return markup`<g class="${wins ? "vertex winning" : "vertex"}" transform="translate(${xy({ x, y })})"><title>${text}</title>${shape}</g>\n`;
}

/** The squares under a board's dominoes, as their corners. */
function boardUnder(places: readonly Place[], side: number): Point[] {
  const squares = new Map(
    places.flatMap(({ domino = [] }) => domino).map((square) => [String(square), square]),
  );
  return [...squares.values()].map(([row, col]) => ({ x: (col - 0.5) * side, y: (row - 0.5) * side }));
}

/** A whole SVG document, with the title and caption beneath the graph if `captioned`. */
export function toSvg(figure: Figure, captioned: boolean): Markup {
  const { graph, moves, title, winning, caption = "" } = figure;
  checkDrawable(graph);
  const units = placesOf(graph, moves);
  const longest = Math.max(
    0,
    ...units.map(({ label, domino }) => (domino ? 0 : [...shortened(label)].length)),
  );
  const radius = Math.round(Math.max(12, (longest * CHARACTER) / 2 + 6));
  const unit = (graph.directed ? 5 : 4) * radius + 8;
  const places = units.map((place) => ({ ...place, x: place.x * unit, y: place.y * unit }));
  const curves = edgesOf(graph).map(([from, to]) => curveOf(places[from], places[to], places, radius));
  const side = SQUARE * unit;
  const board = boardUnder(places, side);

  const margin = board.length > 0 ? 8 : radius + 8;
  const corners = board.flatMap(({ x, y }) => [
    { x, y },
    { x: x + side, y: y + side },
  ]);
  const shown = [...places, ...curves.map(({ middle }) => middle), ...corners];
  const span = (axis: "x" | "y"): [number, number] => {
    const values = shown.length > 0 ? shown.map((point) => point[axis]) : [0];
    return [Math.floor(Math.min(...values)) - margin, Math.ceil(Math.max(...values)) + margin];
  };
  const [[left, right], [top, bottom]] = [span("x"), span("y")];
  const lines = captioned ? [title, caption] : [];
  const width = Math.ceil(Math.max(right - left, ...lines.map((line) => line.length * CHARACTER * 1.1 + 16)));
  const height = bottom - top + 22 * lines.length;
  const centre = (left + right) / 2;

  return markup`<svg xmlns="http://www.w3.org/2000/svg" class="graph" role="img" width="${width}" height="${height}" viewBox="${centre - width / 2} ${top} ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" text-anchor="middle" fill="${INK}">
<title>${title}</title>
${captioned && markup`<rect x="${centre - width / 2}" y="${top}" width="${width}" height="${height}" fill="#fff"/>`}
<g fill="#eef2f6" stroke="#fff" stroke-width="3">${board.map(({ x, y }) => markup`<path d="M${xy({ x, y })}h${side.toFixed(1)}v${side.toFixed(1)}h-${side.toFixed(1)}Z"/>`)}</g>
<g fill="none" stroke="${EDGE}" stroke-width="1.2">${curves.map((curve) => edge(curve, graph.directed, radius))}</g>
${places.map((place, index) => vertex(place, moves[index].text, winning.has(index), radius))}
${lines.map((line, index) => markup`<text x="${centre}" y="${bottom + 12 + 19 * index}" font-weight="${index === 0 ? 600 : 400}">${line}</text>`)}
</svg>\n`;
}
