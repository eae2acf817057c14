import {
  formatOfContent,
  formatOfName,
  graphText,
  type InputFormat,
  isPlainlyGraph6,
} from "../../games/formats/detect.js";
import { DimacsParser } from "../../games/formats/dimacs.js";
import { EdgeListParser } from "../../games/formats/edge-list/parser.js";
import { decodeMultigraph } from "../../games/formats/graph6.js";
import { LineError, type LineParser } from "../../games/formats/lines.js";
import type { Multigraph } from "../../games/graph/graph.js";
import { InputError } from "../../games/input-error.js";
import { nameOf } from "./read-bytes.js";
import { type Lines, placed, readLines, sampled } from "./read-lines.js";

export { INPUT_FORMATS, type InputFormat } from "../../games/formats/detect.js";

export interface ReadOptions {
  readonly format?: InputFormat;
  readonly header?: boolean;
  /** The two columns that hold the ends, as "A,B". */
  readonly columns?: string;
  /** Hears what was read, and of each doubt. */
  readonly note?: (line: string) => void;
  /** Whether a line of an edge list or of DIMACS is an arc. graph6 and its kin say so themselves. */
  readonly arcs: boolean;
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

/** The format is told from this many lines, not counting comments. */
const SAMPLE_LINES: number = 200;
const MAX_SAMPLE_LINES: number = 100_000;

/** The graphs of a file, or of standard input for "-", in batches. Those before a fault come before its error. */
export async function* readGraphs(
  source: string,
  options: ReadOptions,
): AsyncGenerator<readonly InputGraph[]> {
  const batches = readLines(source);
  try {
    const named = formatOfName(source);
    const certain = options.format ?? (named === "edgelist" ? undefined : named);
    const { sample, all } = await sampled(batches, (lines) => certain !== undefined || tellsFormat(lines));
    const format = certain ?? formatOfContent(sample.slice(0, rowIndices(sample)[SAMPLE_LINES]), named);
    const name = nameOf(source);
    if (format === "dimacs") yield [await readWhole(all, new DimacsParser(options.arcs), name)];
    else if (format === "edgelist") yield [await readWhole(all, new EdgeListParser(options), name)];
    else
      yield* readEachLine(all, name, certain === undefined && !isPlainlyGraph6(sample.slice(0, 1)), options);
  } catch (error) {
    throw placed(error, source);
  } finally {
    await batches.return(undefined);
  }
}

function tellsFormat(lines: readonly string[]): boolean {
  const rows = rowIndices(lines);
  return rows.length >= SAMPLE_LINES || lines.length >= MAX_SAMPLE_LINES || isPlainlyGraph6(lines);
}

function rowIndices(lines: readonly string[]): number[] {
  return [...lines.keys()].filter((index) => !/^\s*(?:$|[#%]|c(?:\s|$))/.test(lines[index]));
}

async function readWhole(
  all: AsyncIterable<Lines>,
  parser: LineParser<Multigraph>,
  name: string,
): Promise<InputGraph> {
  for await (const { first, lines, clash } of all) {
    if (clash && parser instanceof EdgeListParser) {
      throw new LineError(clash, "the file mixes UTF-8 with another encoding; save it as UTF-8");
    }
    for (let index = 0; index < lines.length; index++) parser.push(lines[index], first + index);
  }
  const graph = parser.finish();
  if (!graph) throw new InputError(`${name}: no graph in the file`);
  return { graph, place: `${name}:1` };
}

async function* readEachLine(
  all: AsyncIterable<Lines>,
  name: string,
  guessed: boolean,
  { onBadLine }: ReadOptions,
): AsyncGenerator<InputGraph[]> {
  let empty = true;
  for await (const { first, lines } of all) {
    let graphs: InputGraph[] = [];
    for (let index = 0; index < lines.length; index++) {
      const text = graphText(lines[index]);
      if (text === "") continue;
      const place = `${name}:${first + index}`;
      try {
        graphs.push({ graph: decodeMultigraph(text), place, text });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const hint = guessed && empty ? " (for an edge list, pass --input-format edgelist)" : "";
        const fault = new InputError(`${place}: ${error.message}${hint}`);
        if (graphs.length > 0) yield graphs;
        graphs = [];
        if (!onBadLine) throw fault;
        onBadLine(fault);
      }
      empty = false;
      // Small batches die young, which spares the garbage collector.
      if (graphs.length === 1024) yield graphs.splice(0);
    }
    if (graphs.length > 0) yield graphs;
  }
  if (empty) throw new InputError(`${name}: no graph in the file`);
}
