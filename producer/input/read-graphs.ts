import {
  formatOfContent,
  formatOfName,
  graphText,
  type InputFormat,
  isPlainlyGraph6,
} from "../../games/formats/detect.js";
import { readDimacs } from "../../games/formats/dimacs.js";
import { decodeMultigraph } from "../../games/formats/graph6.js";
import { MAX_EDGES, MAX_FILE_LENGTH, MAX_FILE_LINES } from "../../games/formats/limits.js";
import { LineError, type Read, type Reading, type Warn } from "../../games/formats/lines.js";
import { refuseByStructure } from "../../games/formats/other-formats.js";
import type { Multigraph } from "../../games/graph/graph.js";
import { InputError } from "../../games/input-error.js";
import { type Lines, linesOf, nameOf, peek, placed, readLines } from "./read-lines.js";

export { INPUT_FORMATS, type InputFormat } from "../../games/formats/detect.js";

export interface ReadOptions extends Omit<Reading, "warn"> {
  readonly format?: InputFormat;
  /** Hears what was read, and of each doubt. */
  readonly note?: (line: string) => void;
  /** If given, a bad line in a file of one graph a line is reported here and passed over. */
  readonly onBadLine?: (error: InputError) => void;
}

export interface InputGraph {
  readonly graph: Multigraph;
  /** "file:line" */
  readonly place: string;
  /** The line of graph6, sparse6 or digraph6, as given. */
  readonly text?: string;
}

const MAX_SAMPLE_LINES: number = 100_000;

/** The graphs of a file, or of standard input for "-", in batches. Those before a fault come before its error. */
export async function* readGraphs(
  source: string,
  options: ReadOptions,
): AsyncGenerator<readonly InputGraph[]> {
  const [batches, name] = [readLines(source), nameOf(source)];
  const warn: Warn = (line, doubt) => options.note?.(`${name}:${line}: warning: ${doubt}`);
  try {
    const named = options.columns ? "edgelist" : formatOfName(source);
    const certain = options.format ?? (named === "edgelist" ? undefined : named);
    const { taken, all } = await peek(batches, tellsFormat);
    const sample = linesOf(taken);
    const tabled =
      certain !== "edgelist" && sample.some((text) => /(?:^|[^>\w])(?:graph6?|g6)\b/i.test(text));
    const column = tabled && (await import("./graph-table.js")).graphColumn(sample, all, warn);
    const format = column ? "graph6" : (certain ?? formatOfContent(sample, named));
    if (options.columns && format !== "edgelist") throw new InputError(`--columns: ${name} is no edge list`);
    if (format.endsWith("6")) return yield* readEachLine(column || all, name, !certain, options);

    const lines = await wholeFile(all);
    if (format === "edgelist" && !options.columns) refuseByStructure(lines, source);
    // Notes wait until the graph has been taken, so that a refusal, ours or a family's, stays one line.
    const doubts: Parameters<Warn>[] = [];
    const [graph, how] = await readOne(lines, format, { ...options, warn: (...doubt) => doubts.push(doubt) });
    if (!graph) throw new InputError(`${name}: no graph in the file`);
    if (graph.edges.length > MAX_EDGES) throw new LineError(1, `more edges than the limit of ${MAX_EDGES}`);
    yield [{ graph, place: `${name}:1` }];
    options.note?.(summary(name, how, graph));
    for (const doubt of doubts) warn(...doubt);
  } catch (error) {
    throw placed(error, source);
  } finally {
    await batches.return(undefined);
  }
}

/** A slow pipe of graph6 is not waited for. Any other file may start with many comments. */
function tellsFormat(batches: readonly Lines[]): boolean {
  const count = batches.reduce((sum, { lines }) => sum + lines.length, 0);
  return count >= MAX_SAMPLE_LINES || isPlainlyGraph6(eachLine(batches));
}

function* eachLine(batches: readonly Lines[]): Generator<string> {
  for (const { lines } of batches) yield* lines;
}

async function wholeFile(batches: AsyncIterable<Lines>): Promise<string[]> {
  const all: string[] = [];
  const limit = `the file is over the limit of ${MAX_FILE_LINES} lines or ${MAX_FILE_LENGTH} characters`;
  let length = 0;
  for await (const { lines } of batches) {
    for (const text of lines) length += text.length;
    if (all.push(...lines) > MAX_FILE_LINES || length > MAX_FILE_LENGTH)
      throw new LineError(all.length, limit);
  }
  return all;
}

/** The parsers that are slow to load are loaded only here. */
async function readOne(lines: string[], format: InputFormat, options: Reading): Promise<Read> {
  if (format === "dimacs") return [readDimacs(lines, options.arcs), "DIMACS"];
  if (format === "edgelist") return (await import("./edge-list/graph.js")).readEdgeList(lines, options);
  const dialect = format === "gexf" ? "GEXF" : "GraphML";
  return [await (await import("./xml.js")).readXml(lines.join("\n"), dialect, options), dialect];
}

function summary(name: string, how: string, { order, edges, directed }: Multigraph): string {
  const counts = `${order} ${order === 1 ? "vertex" : "vertices"}, ${edges.length} edge${edges.length === 1 ? "" : "s"}`;
  return `${name}: read as ${how}: ${counts}, ${directed ? "" : "un"}directed`;
}

async function* readEachLine(
  all: AsyncIterable<Lines>,
  name: string,
  guessed: boolean,
  { onBadLine, note }: ReadOptions,
): AsyncGenerator<InputGraph[]> {
  let count = 0;
  let last: InputGraph | undefined;
  for await (const { first, lines } of all) {
    let graphs: InputGraph[] = [];
    for (let index = 0; index < lines.length; index++) {
      const text = graphText(lines[index]);
      if (text === "") continue;
      const place = `${name}:${first + index}`;
      try {
        last = { graph: decodeMultigraph(text), place, text };
        graphs.push(last);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const hint = guessed && count === 0 ? " (for an edge list, pass --input-format edgelist)" : "";
        const fault = new InputError(`${place}: ${error.message}${hint}`);
        if (graphs.length > 0) yield graphs;
        graphs = [];
        if (!onBadLine) throw fault;
        onBadLine(fault);
      }
      count++;
      // Small batches die young, which spares the garbage collector.
      if (graphs.length === 1024) yield graphs.splice(0);
    }
    if (graphs.length > 0) yield graphs;
  }
  if (count === 0) throw new InputError(`${name}: no graph in the file`);
  const format = last?.graph.directed ? "digraph6" : last?.text?.startsWith(":") ? "sparse6" : "graph6";
  if (count === 1 && last) note?.(summary(name, format, last.graph));
}
