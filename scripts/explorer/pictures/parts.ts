// What the explorer's pictures are made of. Lengths are in pixels, at a picture's natural size.
import type { Analyser } from "../../../games/analysis/analyser.js";
import type { NamedMove } from "../../../games/analysis/play.js";
import { type Content, type Markup, markup } from "../../drawing/markup.js";
import type { Point } from "../../drawing/stress-layout.js";

/** A position, and how it came about. */
export type Played = Pick<Analyser, "line" | "options" | "position">;

export const RADIUS: number = 15;
/** A picture that would be smaller than this scrolls instead, so that a finger can still hit a move. */
const LEAST_SCALE: number = 0.8;
const MOST_SCALE: number = 1.5;

export function placed({ x, y }: Point): Markup {
  return markup`transform="translate(${x.toFixed(1)} ${y.toFixed(1)})"`;
}

export function box(width: number, height: number, rounding: number, kind: string): Markup {
  return markup`<rect class="${kind}" x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${rounding}"/>`;
}

const DISC: Markup = markup`<circle class="face" r="${RADIUS}"/>`;

/** A move that can be made. The page writes its value in. */
export function target({ move, text }: NamedMove, at: Point, face: Content = DISC): Markup {
  return markup`<g class="target" role="button" data-move="${move}" ${placed(at)}><title>${text}</title>${face}<text class="value"></text></g>`;
}

/** A move that was made, with its number. The first player's are filled, and the second's outlined. */
export function piece(turn: number, at: Point, face: Content = DISC): Markup {
  return markup`<g class="piece ${turn % 2 === 0 ? "first" : "second"}" ${placed(at)}>${face}<text>#${turn + 1}</text></g>`;
}

/** Holds these points, with a margin around them. */
export function frame(points: readonly Point[], margin: number, content: Content): Markup {
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.floor(Math.min(...values)) - margin;
    return [least, Math.ceil(Math.max(...values)) + margin - least];
  });
  const sizes = `min-width:${Math.round(width * LEAST_SCALE)}px;max-width:min(${width * MOST_SCALE}px,${Math.round((78 * width) / height)}vh)`;
  return markup`<svg role="group" aria-label="The position. The arrow keys choose a move, and Enter plays it." viewBox="${left} ${top} ${width} ${height}" style="${sizes}">${content}</svg>`;
}
