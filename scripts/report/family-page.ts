import { basename } from "node:path";
import type { Game } from "../../games/definitions/game.js";
import { hasForm } from "../../games/definitions/parameters.js";
import { decodeGraph } from "../../games/formats/graph6.js";
import {
  cellsOf,
  countFamily,
  type Extent,
  extentOf,
  type FamilyCount,
} from "../../store/positions/position-cells.js";
import type { StoredPosition } from "../../store/positions/read-positions.js";
import type { Store } from "../../store/store.js";
import { plainFigure } from "../drawing/figure.js";
import { type Content, type Markup, markup } from "../drawing/markup.js";
import { toSvg } from "../drawing/svg.js";
import { paramText } from "../table/row.js";
import { inBatches, orderedPositions, storedRows } from "../table/stored-rows.js";
import { type SummaryRow, summarise } from "../table/summary.js";
import { type Opener, playLink } from "./explorer.js";
import { type HeatCell, heatMap, UNSOLVED } from "./heat-map.js";
import { CONVENTION_WORDS, count, counts, type Page, table, tiles } from "./page.js";
import { Scatter, scatterPlot } from "./scatter.js";

/** The most columns and rows of a map that prints its values, and of its copy on the front page. */
const CORNER: readonly [number, number] = [38, 30];
const PREVIEW: readonly [number, number] = [16, 12];
const BLOCKS: readonly [number, number] = [80, 50];
/** A table with so few rows is better seen as that many sequences. */
const MOST_SEQUENCES: number = 6;
const MOST_LISTED: number = 200;
const LARGEST_DRAWN: number = 30;
const CUT: Markup = markup`<p class="note">Only a corner of the table is shown.</p>`;
const CLICK: Markup = markup`<p class="note">Click a value to play its position.</p>`;

export interface FamilyPage extends Page {
  readonly summary: string;
  readonly count: FamilyCount;
  readonly preview: Content;
}

interface Views {
  readonly preview: Content;
  readonly sections: readonly Content[];
}

function card(title: string, content: Content): Markup {
  return markup`<section class="card"><h3>${title}</h3>${content}</section>\n`;
}

function cornerOf(cells: readonly HeatCell[], [columns, rows]: readonly [number, number]): HeatCell[] {
  const bound = (values: number[], most: number): number =>
    [...new Set(values)].sort((a, b) => a - b)[most - 1] ?? Number.POSITIVE_INFINITY;
  const lastX = bound(
    cells.map(({ x }) => x),
    columns,
  );
  const lastY = bound(
    cells.map(({ y }) => y),
    rows,
  );
  return cells.filter(({ x, y }) => x <= lastX && y <= lastY);
}

/** Maps a parameter to the start of its block, of at most `blocks` equal ones. */
function blocker({ least, most }: Extent, blocks: number): (value: number) => number {
  const size = Math.ceil((most - least[0] + 1) / blocks);
  return (value: number): number => value - ((value - least[0]) % size);
}

/** A family with one or two integer parameters. */
function numberViews(store: Store, family: Game, largest: number, open?: Opener): Views {
  const names = family.forms[0].map(({ name }) => name);
  const extents = ([0, 1] as const).map((axis) => extentOf(store, family.key, axis, CORNER[0] + 1));
  // A board keeps its rows as rows; otherwise the longer side runs across.
  const across =
    names[0] === "rows" || extents[1].least.length >= Math.max(2, extents[0].least.length) ? 1 : 0;
  const [xs, ys, axes] = [extents[across], extents[1 - across], { x: names[across], y: names[1 - across] }];
  const [lastX, lastY] = [xs.least[CORNER[0] - 1] ?? xs.most, ys.least[CORNER[1] - 1] ?? ys.most];
  const isWhole = lastX === xs.most && lastY === ys.most;
  const lines = new Map(
    (isWhole || ys.least.length > MOST_SEQUENCES ? [] : ys.least).map((y) => [
      y,
      new Scatter(xs.least[0], xs.most, largest),
    ]),
  );

  const corner: HeatCell[] = [];
  const blocks = new Map<string, HeatCell>();
  const [blockX, blockY] = [blocker(xs, BLOCKS[0]), blocker(ys, BLOCKS[1])];
  for (const cell of cellsOf(store, family.key)) {
    const [x, y, value] = across === 1 ? [cell[1], cell[0], cell[2]] : cell;
    if (x <= lastX && y <= lastY) corner.push({ x, y, value });
    lines.get(y)?.add(x, value);
    if (isWhole || lines.size > 0) continue;
    const key = `${blockX(x)} ${blockY(y)}`;
    const before = blocks.get(key)?.value;
    if (before === undefined || (before !== null && (value === null || value > before))) {
      blocks.set(key, { x: blockX(x), y: blockY(y), value });
    }
  }

  const preview = cornerOf(corner, PREVIEW);
  const link =
    open &&
    (({ x, y }: HeatCell): string =>
      open(Object.fromEntries(names.map((name) => [name, name === axes.x ? x : y]))));
  const map = (cells: readonly HeatCell[]): Content =>
    cells.length > 0 && heatMap({ cells, ...axes, kind: "values", link });
  return {
    preview: [map(preview), (!isWhole || preview.length < corner.length) && CUT],
    sections: [
      corner.length > 0 &&
        card(isWhole ? "Grundy values" : "The smallest positions", [map(corner), open && CLICK]),
      [...lines].map(([y, line]) =>
        card(axes.y ? `${axes.y} = ${y}` : "Every position", scatterPlot(line, axes.x)),
      ),
      blocks.size > 0 &&
        card("Every position, in blocks", heatMap({ cells: [...blocks.values()], ...axes, kind: "blocks" })),
    ],
  };
}

/** A family whose positions are graphs: those that are directed, or those that are not. */
function graphViews(family: Game, summary: readonly SummaryRow[], open?: Opener): Views {
  const kind = summary[0].directed ? "digraph" : "graph";
  const cells = summary.map(({ order, grundy, count }) => ({
    x: grundy ?? UNSOLVED,
    y: order,
    value: count,
  }));
  const map = (most: readonly [number, number]): Content => {
    const shown = cornerOf(cells, most);
    return [
      heatMap({ cells: shown, x: "Grundy value", y: "vertices", kind: "counts" }),
      shown.length < cells.length && CUT,
    ];
  };
  // A drawing would hide Hackenbush's loops, parallel edges and ground.
  const drawable = family.input?.options.includes("ground")
    ? []
    : summary.filter(({ order }) => order <= LARGEST_DRAWN);
  const figures = drawable
    .filter((row) => row.grundy !== null && row === summary.find(({ grundy }) => grundy === row.grundy))
    .sort((a, b) => Number(a.grundy) - Number(b.grundy))
    .map(({ grundy, smallest }) => {
      const graph = String(smallest.graph);
      return markup`<figure>${toSvg(plainFigure(graph, decodeGraph(graph)), false)}<figcaption>Value ${grundy}: <code>${graph}</code> ${playLink(open?.(smallest))}</figcaption></figure>`;
    });
  return {
    preview: map([8, 10]),
    sections: [
      card(`How many ${kind}s have each value`, map([100, 100])),
      figures.length > 0 &&
        card(`The smallest stored ${kind} of each value`, markup`<div class="figures">${figures}</div>`),
    ],
  };
}

/** Positions that no map has a place for: those named by a list, a text, or more than two numbers. */
function listViews(
  store: Store,
  family: Game,
  total: number,
  isListed: (row: StoredPosition) => boolean,
  open?: Opener,
): Views {
  const rows: StoredPosition[] = [];
  for (const row of orderedPositions(store, family))
    if (isListed(row) && rows.push(row) === MOST_LISTED) break;
  const names = [...new Set(rows.flatMap(({ params }) => Object.keys(params)))];
  const list = (rows: readonly StoredPosition[]): Markup =>
    table(rows, [
      ...names.map((name) => ({ name, cell: ({ params }: StoredPosition) => paramText(params[name]) })),
      counts("value", ({ grundy }) => grundy),
      ...(rows.some(({ genus }) => genus)
        ? [{ name: "genus", cell: ({ genus }: StoredPosition) => genus }]
        : []),
      { name: "status", cell: ({ status }) => status },
      { name: "", cell: ({ params }) => playLink(open?.(params)) },
    ]);
  const title = total > rows.length ? `The first ${rows.length} of ${count(total)} positions` : "Positions";
  return { preview: list(rows.slice(0, 6)), sections: [card(title, list(rows))] };
}

export async function familyPage(store: Store, family: Game, open?: Opener): Promise<FamilyPage> {
  const misere = family.convention === "misere";
  const counted = countFamily(store, family.key);
  const { rows, solved, largest } = counted;
  const views: Views[] = [];
  if (family.input) {
    const groups = await summarise(inBatches(storedRows(store, family)));
    const kinds = [false, true].map((directed) => groups.filter((group) => group.directed === directed));
    views.push(...kinds.filter((kind) => kind.length > 0).map((kind) => graphViews(family, kind, open)));
  } else {
    const cells = [1, 2].includes(family.forms[0].length) ? counted.cells : 0;
    const isListed = ({ params }: StoredPosition): boolean =>
      cells === 0 || !hasForm(params, family.forms[0]);
    if (cells > 0) views.push(numberViews(store, family, largest ?? 0, open));
    if (rows > cells) views.push(listViews(store, family, rows - cells, isListed, open));
  }
  const summary = `${family.summary[0].toUpperCase()}${family.summary.slice(1)}.`;
  return {
    file: `family-${family.name}${misere ? ".misere" : ""}.html`,
    title: misere ? `${family.name}, misère` : family.name,
    summary,
    count: counted,
    preview: views[0].preview,
    body: markup`<p class="lead">${summary} ${CONVENTION_WORDS[family.convention]}.</p>
${tiles({ solved, unsolved: rows - solved, "largest value": largest })}
${views.map(({ sections }) => sections)}
${family.file !== undefined && markup`<p class="note">Its rules are in <code>${basename(family.file)}</code>, with the fingerprint <code>${family.fingerprint.slice(0, 12)}</code>.</p>`}
<p class="note">Every value: <code>nimber table ${family.name}${misere && " --misere"}</code></p>`,
  };
}
