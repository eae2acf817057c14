// Games on a graph. The layout is that of the start, so that nothing moves as play goes on.
import type { Option } from "../../../games/analysis/play.js";
import { edgesOf, fromEdges, type Graph } from "../../../games/graph/graph.js";
import { type Markup, markup } from "../../drawing/markup.js";
import { placesOf } from "../../drawing/places.js";
import type { Point } from "../../drawing/stress-layout.js";
import { curveOf, edge, shortened } from "../../drawing/svg.js";
import { box, frame, type Played, piece, placed, RADIUS, target } from "./parts.js";

const UNIT: number = 66;
/** An edge that is a move has room for its value. */
const EDGE_UNIT: number = 92;
const LOOP: number = 17;

function label(text: string, at: Point, down: number): Markup {
  return markup`<text class="label" ${placed({ x: at.x, y: at.y + down })}>${shortened(text)}</text>`;
}

/** A move takes a vertex. */
export function verticesPainter(graph: Graph, all: readonly Option[]): (played: Played) => Markup {
  const moves = all.map(({ described }) => described);
  const places = placesOf(graph, moves).map((place) => ({ ...place, x: place.x * UNIT, y: place.y * UNIT }));
  const edges = edgesOf(graph).map(([from, to]) => ({
    from,
    to,
    curve: curveOf(places[from], places[to], places, RADIUS),
  }));
  const placeOf = new Map(all.map(({ move }, vertex) => [move, places[vertex]]));
  return ({ line, options, position }: Played): Markup => {
    const left = new Set(position as number[]);
    const drawn = (isLeft: boolean): Markup[] =>
      edges
        .filter(({ from, to }) => (left.has(from) && left.has(to)) === isLeft)
        .map(({ curve }) => edge(curve, graph.directed, RADIUS));
    return frame([...places, ...edges.map(({ curve }) => curve.middle)], 2 * RADIUS + 6, [
      markup`<g class="edges faded">${drawn(false)}</g><g class="edges">${drawn(true)}</g>`,
      places.map(
        (place) =>
          markup`<circle class="gone" r="7" ${placed(place)}/>${label(place.label, place, RADIUS + 9)}`,
      ),
      line.map(({ move }, turn) => piece(turn, placeOf.get(move) as Point)),
      options.map((option) => target(option, placeOf.get(option.move) as Point)),
    ]);
  };
}

/** The names of the ends of a move that takes just one edge. */
export function endsOf({ described: { edge: ends, edges } }: Option): string[] | undefined {
  return (ends ?? (edges?.length === 1 ? edges[0] : undefined))?.map(String);
}

/** A move takes an edge. `copies` counts the parallel edges that a position has of each. */
export function edgesPainter(
  all: readonly Option[],
  ground: string | undefined,
  copies: (position: unknown) => ReadonlyMap<string, number>,
): (played: Played) => Markup {
  const singles = all.filter(endsOf);
  const names = [...new Set(singles.flatMap((option) => endsOf(option) ?? []))];
  const pairs = singles.map(
    (option) => endsOf(option)?.map((name) => names.indexOf(name)) as [number, number],
  );
  const vertices = names.map((vertex) => ({ vertex, text: vertex }));
  const points = placesOf(fromEdges(names.length, pairs), vertices).map(({ x, y }) => ({
    x: x * EDGE_UNIT,
    y: y * EDGE_UNIT,
  }));
  const shapes = new Map(
    pairs.map(([from, to], index): [string, { middle: Point; path: Markup }] => {
      const { x, y } = points[from];
      const curve = curveOf(points[from], points[to], points, RADIUS);
      const loop = markup`<circle class="edge" r="${LOOP}" ${placed({ x, y: y - LOOP })}/>`;
      const shape =
        from === to
          ? { middle: { x, y: y - 2 * LOOP }, path: loop }
          : { ...curve, path: edge(curve, false, 0) };
      return [singles[index].move, shape];
    }),
  );
  const middles = [...shapes.values()].map(({ middle }) => middle);
  return ({ line, options, position }: Played): Markup => {
    const counts = copies(position);
    const drawn = (isLeft: boolean): Markup[] =>
      [...shapes].filter(([move]) => counts.has(move) === isLeft).map(([, { path }]) => path);
    return frame([...points, ...middles], 2 * RADIUS + 6, [
      markup`<g class="edges faded">${drawn(false)}</g><g class="edges">${drawn(true)}</g>`,
      points.map((point, at) =>
        names[at] === ground
          ? markup`<g ${placed(point)}>${box(26, 12, 2, "node")}</g>${label("ground", point, 17)}`
          : markup`<circle class="node" r="5" ${placed(point)}/>${label(names[at], point, 15)}`,
      ),
      line.map(
        ({ move }, turn) =>
          shapes.has(move) && !counts.has(move) && piece(turn, shapes.get(move)?.middle as Point),
      ),
      options.map((option) => {
        const [at, count = 1] = [shapes.get(option.move)?.middle, counts.get(option.move)];
        return at && [count > 1 && label(`×${count}`, at, -RADIUS - 8), target(option, at)];
      }),
    ]);
  };
}
