import * as Plot from "@observablehq/plot";
import { type Markup, markup } from "../drawing/markup.js";
import { count, legend } from "./page.js";
import { compact, plot, svgElement } from "./plot.js";
import { COLOURS } from "./style.js";

export interface HeatCell {
  readonly x: number;
  readonly y: number;
  /** Null for a position that was tried and is unsolved. */
  readonly value: number | null;
}

export interface HeatMap {
  readonly cells: readonly HeatCell[];
  readonly x: string;
  /** Absent for a single row. */
  readonly y?: string;
  /** `values`: a position a cell. `blocks`: the largest value of many. `counts`: how many positions. */
  readonly kind: "values" | "blocks" | "counts";
  /** Where a click on a cell leads. */
  link?(cell: HeatCell): string;
}

/** The value on the x axis of `counts` that stands for "unsolved". */
export const UNSOLVED: number = Number.POSITIVE_INFINITY;

const ROW_HEIGHT: number = 26;
const BLOCK: number = 12;
const DIGIT: number = 7;

function ascending(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

/** Diagonal strokes over these cells. A pattern would need an id, which several maps on a page would share. */
function hatching(cells: readonly HeatCell[], width: number, height: number): Plot.RenderFunction {
  return (_, { x, y }) => {
    const strokes = cells.map((cell) => {
      const [left, top, w, h] = [x?.(cell.x) + 1, y?.(cell.y) + 1, width - 2, height - 2];
      return `M${left} ${top + h / 2}l${w / 2} ${-h / 2}M${left + w / 2} ${top + h}l${w / 2} ${-h / 2}`;
    });
    return svgElement("path", {
      d: strokes.join(""),
      stroke: COLOURS.rare,
      opacity: 0.7,
      "pointer-events": "none",
    });
  };
}

export function heatMap({ cells, x, y, kind, link }: HeatMap): Markup {
  const [columns, rows] = [ascending(cells.map((cell) => cell.x)), ascending(cells.map((cell) => cell.y))];
  const isUnsolved = (cell: HeatCell): boolean => cell.value === null || cell.x === UNSOLVED;
  const unsolved = cells.filter(isUnsolved);
  const zeros = cells.filter((cell) => cell.value === 0);
  const others = cells.filter((cell) => cell.value && !isUnsolved(cell));
  const largest = Math.max(1, ...others.map(({ value }) => value as number));
  const shade = ({ value }: HeatCell): number =>
    kind === "counts"
      ? Math.log(value as number) / Math.log(largest + 1)
      : ((value as number) - 1) / Math.max(largest - 1, 4);

  const text = ({ value }: HeatCell): string => (value === null ? "?" : count(value));
  const tick = (value: number): string =>
    value === UNSOLVED ? "?" : kind === "blocks" ? compact(value) : String(value);
  const digits = Math.max(
    ...cells.map((cell) => text(cell).length),
    ...columns.map((value) => tick(value).length),
  );
  const [width, height] =
    kind === "blocks" ? [BLOCK, BLOCK] : [Math.max(ROW_HEIGHT, digits * DIGIT + 10), ROW_HEIGHT];
  const ticks = (values: readonly number[]): number[] =>
    values.filter((_, at) => kind !== "blocks" || at % 5 === 0);
  const marginLeft = y === undefined ? 4 : 30 + DIGIT * Math.max(...rows.map((value) => tick(value).length));
  const box = { x: "x", y: "y", inset: kind === "blocks" ? 0 : 1, rx: kind === "blocks" ? 0 : 3 };
  const axis = { padding: 0, tickSize: 0, tickFormat: tick, labelAnchor: "center" } as const;
  const marginRight = 16;
  // Room for a label that is longer than the rows are high.
  const marginBottom = Math.max(0, ((y?.length ?? 0) * DIGIT - rows.length * height) / 2);
  const title = (cell: HeatCell): string =>
    `${y ? `${y} ${cell.y}, ` : ""}${x} ${tick(cell.x)}: ${cell.value ?? "unsolved"}`;
  const titled = kind === "blocks" ? {} : { title, href: link };

  const drawing = plot({
    ariaLabel: `heat map by ${[y, x].filter(Boolean).join(" and ")}`,
    width: marginLeft + columns.length * width + marginRight,
    height: 40 + rows.length * height + marginBottom,
    marginTop: 40,
    marginBottom,
    marginLeft,
    marginRight,
    x: { ...axis, axis: "top", label: x, domain: columns, ticks: ticks(columns) },
    y: { ...axis, axis: y === undefined ? null : "left", label: y, domain: rows, ticks: ticks(rows) },
    color: { type: "linear", domain: [0, 1], range: [COLOURS.low, COLOURS.high], interpolate: "hcl" },
    marks: [
      Plot.cell(others, { ...box, ...titled, fill: shade, className: "value" }),
      Plot.cell(zeros, { ...box, ...titled, fill: COLOURS.zero, className: "zero" }),
      Plot.cell(unsolved, { ...box, ...titled, fill: "#fff", stroke: COLOURS.rare, className: "unsolved" }),
      hatching(unsolved, width, height),
      kind === "blocks"
        ? null
        : [true, false].map((dark) =>
            Plot.text(
              cells.filter(
                (cell) => (Boolean(cell.value) && !isUnsolved(cell) && shade(cell) > 0.5) === dark,
              ),
              { x: "x", y: "y", text, fill: dark ? "#fff" : "#1d2733", pointerEvents: "none" },
            ),
          ),
    ],
  });
  const meaning = { values: "value", blocks: "largest value in a block,", counts: "number of positions," }[
    kind
  ];
  const key = legend([
    zeros.length > 0 && ["zero", "0: the second player wins"],
    others.length > 0 && ["ramp", `${meaning} 1${largest > 1 ? ` to ${count(largest)}` : ""}`],
    unsolved.length > 0 && ["unsolved", kind === "blocks" ? "holds an unsolved position" : "tried, unsolved"],
    kind !== "counts" && cells.length < columns.length * rows.length && ["absent", "not in the store"],
  ]);
  return markup`<div class="scroll">${drawing}</div>${key}`;
}
