import { writeFileSync } from "node:fs";
import { familyNamed } from "../games/families/registry.js";
import { encodeGraph } from "../games/formats/graph6.js";
import type { Graph } from "../games/graph/graph.js";
import type { Row } from "./bench.js";
import { type Bench, jsonLines } from "./bench.js";
import { relabelled } from "./graphs.js";
import { costOf } from "./measure.js";
import { type Numbers, referenceValue } from "./reference.js";
import type { Result } from "./result.js";

export interface Position {
  readonly family: string;
  readonly params: Numbers;
}

/** A line of `solve --json`. */
export interface Solved {
  readonly params: Numbers;
  readonly grundy: number | null;
  readonly status?: string;
  readonly nodes: number;
  readonly seconds: number;
  readonly evictions?: number;
}

export function board(family: string, rows: number, cols: number): Position {
  return { family, params: { rows, cols } };
}

export function nameOf({ family, params }: Position): string {
  return `${family} ${Object.values(params).join("rows" in params ? "x" : ", ")}`;
}

export function argumentsOf({ family, params }: Position): string {
  return [family, ...Object.entries(params).map(([name, value]) => `--${name} ${value}`)].join(" ");
}

export function expectedOf({ family, params }: Position): Result["expected"] {
  return { reference: referenceValue(family, params) };
}

export function graphOf({ family, params }: Position): Graph {
  const moveGraph = familyNamed(family).moveGraph?.(params);
  if (!moveGraph) throw new Error(`${family} has no move-graph`);
  return moveGraph.graph;
}

/** The arguments that give these graphs to `solve` or `sweep`, each relabelled at random. */
export function inputOf(bench: Bench, graphs: readonly Graph[]): string {
  const file = bench.file(".g6");
  writeFileSync(bench.path(file), graphs.map((graph) => `${encodeGraph(relabelled(graph))}\n`).join(""));
  return `graph --input ${file}`;
}

export const ONE_THREAD: string = "--threads 1 --memory 4G";

/** One position in a new process, so with an empty cache. */
export async function solveOne(
  bench: Bench,
  args: string,
  seconds: number = bench.options.cap,
): Promise<Result> {
  const command = `solve ${args} --time-limit ${seconds}s --json`;
  const run = await bench.nimber(command, true);
  const [line] = jsonLines<Solved>(run);
  if (!line) throw new Error(`nimber ${command} printed nothing: ${run.stderr}`);
  return {
    answer: line.grundy?.toString() ?? null,
    nodes: line.nodes,
    ...costOf(run),
    ...(line.evictions ? { figures: { evictions: line.evictions } } : {}),
    ...(line.grundy === null ? { note: line.status } : {}),
  };
}

/** On one thread. */
export function aloneRow(position: Position): Row {
  return {
    name: nameOf(position),
    repeats: true,
    run: async (bench: Bench): Promise<Result> => ({
      ...(await solveOne(bench, `${argumentsOf(position)} ${ONE_THREAD}`)),
      expected: expectedOf(position),
    }),
  };
}

/** On one thread, beside the peers. */
export function positionRow(position: Position): Row {
  return { ...aloneRow(position), race: { work: position.family, holes: position.params } };
}

/** The position's graph as a file, which tells the solver nothing of where it came from. */
export function relabelledRow(position: Position, seconds?: number): Row {
  return {
    name: `${nameOf(position)}, relabelled`,
    repeats: true,
    run: async (bench: Bench): Promise<Result> => ({
      ...(await solveOne(bench, `${inputOf(bench, [graphOf(position)])} ${ONE_THREAD}`, seconds)),
      expected: { ...expectedOf(position), family: (await bench.result(aloneRow(position))).answer },
    }),
  };
}
