// Chooses how a game is drawn, by the way in which it describes its moves.
import type { Play } from "../../../games/analysis/play.js";
import { MAX_LISTED } from "../../../games/families/common/parameters.js";
import { abridgedText } from "../../../games/families/describe.js";
import { type Markup, markup } from "../../drawing/markup.js";
import { isDrawable } from "../../drawing/svg.js";
import { dominoesPicture, squaresPicture } from "./boards.js";
import { edgesPainter, endsOf, verticesPainter } from "./graphs.js";
import type { Played } from "./parts.js";

export type Painter = (played: Played) => Markup;

const MOST_EDGES: number = 400;
const MOST_COUNTERS: number = 40;

function note(text: string): Painter {
  return () => markup`<p class="note">${text}</p>`;
}

function heapsPicture({ position }: Played): Markup {
  const heaps = (position as number[]).map((size) => {
    const counters = `${"●".repeat(Math.min(size, MOST_COUNTERS))}${size > MOST_COUNTERS ? "…" : ""}`;
    return markup`<li><b>${size}</b><span aria-hidden="true">${counters.replace(/●{5}/g, "$& ")}</span></li>`;
  });
  return heaps.length > 0
    ? markup`<ol class="heaps">${heaps}</ol>`
    : markup`<p class="note">No heap is left.</p>`;
}

function copiesIn(play: Play, position: unknown): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [index, option] of [...play.positionsAfter(position)].entries()) {
    const { move } = play.option(position, option, index);
    counts.set(move, (counts.get(move) ?? 0) + 1);
  }
  return counts;
}

export function painterOf(play: Play): Painter {
  const { graph, start } = play.rules;
  const all = play.options(start, MAX_LISTED).options;
  const tooLarge = note("This graph is too large to draw. Its moves are in the list.");
  if (all.length === 0) return note("This position has no move.");
  const { row, squares, take } = all[0].described;
  if (row !== undefined) return (played) => squaresPicture(all, played);
  if (squares !== undefined) return (played) => dominoesPicture(all, played);
  if (take !== undefined) return heapsPicture;
  if (endsOf(all[0])) {
    const { ground } = play.params;
    const groundName = ground === undefined ? undefined : String(play.labels?.[Number(ground)] ?? ground);
    if (all.filter(endsOf).length > MOST_EDGES) return tooLarge;
    return edgesPainter(all, groundName, (position) => copiesIn(play, position));
  }
  if (graph) return isDrawable(graph) ? verticesPainter(graph, all) : tooLarge;
  return ({ position }) => markup`<p class="position">${abridgedText(JSON.stringify(position))}</p>`;
}
