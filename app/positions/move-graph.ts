import { setImmediate as nextTurn } from "node:timers/promises";
import type { Game } from "../../games/definitions/game.js";
import type { Family, MoveGraph, Params } from "../../games/families/family.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import { InputError } from "../../games/input-error.js";
import type { Answer } from "../../producer/answers.js";
import { Batcher, type Item } from "../../producer/batcher.js";
import { givenPositions, positionsIn, survey } from "../../producer/enumerate.js";
import { type Arguments, type Selection, select } from "../../producer/selection.js";
import { moveFigure, toDot } from "../../scripts/drawing/figure.js";
import { checkDrawable, toSvg } from "../../scripts/drawing/svg.js";
import { givenGames } from "../catalogue.js";
import { budgetOf, type SolverOptions, type WorkOptions } from "../options.js";
import { withQueue } from "../runs/back-end.js";
import { describeParams } from "../vocabulary.js";
import { type OnePosition, onePosition } from "./one-position.js";

const FORMATS: readonly string[] = ["graph6", "dot", "svg"];

export interface MoveGraphOptions extends WorkOptions, SolverOptions {
  /** graph6 (the default; digraph6 for a directed graph), dot or svg. The last two mark the winning moves. */
  readonly format?: string;
}

export interface DrawnMoveGraph {
  readonly params: Params;
  readonly text: string;
  /** False if the time or memory ran out before every winning move was known. */
  readonly complete: boolean;
}

/** The move-graph of each position, in order. Winning moves get 10 seconds a position unless `timeLimit` is given. */
export async function* moveGraphs(
  familyName: string,
  args: Arguments,
  { format = "graph6", timeLimit = "10s", ...others }: MoveGraphOptions = {},
): AsyncGenerator<DrawnMoveGraph> {
  const options = { ...others, timeLimit };
  const selection = select((await givenGames(options)).named(familyName), args);
  const { family } = selection;
  if (!FORMATS.includes(format)) {
    throw new InputError(`--format: ${JSON.stringify(format)} is none of ${FORMATS.join(", ")}`);
  }
  budgetOf(options);
  if (format === "graph6") {
    for await (const position of positionsOf(selection, (line) => options.reporter?.log(line))) {
      options.signal?.throwIfAborted();
      const text = `${encodeGraph(moveGraphOf(family, position).graph)}\n`;
      yield { params: position.params, text, complete: true };
      // Lets a signal, or a reader that has gone, be heard.
      await nextTurn();
    }
    return;
  }

  const position = await onePosition(selection, options.reporter);
  const moveGraph = moveGraphOf(family, position);
  if (format === "svg") checkDrawable(moveGraph.graph);
  const { grundy, moves = { moves: [], complete: false } } = await answerWithMoves(family, position, options);
  const title = family.input ? family.name : `${family.name} ${describeParams(position.params)}`;
  const figure = moveFigure(title, moveGraph, grundy, moves);
  const text = format === "dot" ? toDot(figure) : toSvg(figure, true).text;
  yield { params: position.params, text, complete: moves.complete };
}

function moveGraphOf(family: Family, { params, labels }: OnePosition): MoveGraph {
  if (family.moveGraph === undefined) throw new InputError(`${family.name} has no move-graph`);
  return family.moveGraph(params, labels);
}

async function* positionsOf(selection: Selection, note: (line: string) => void): AsyncGenerator<OnePosition> {
  if (selection.kind === "input") {
    for await (const batch of givenPositions(selection, { note })) yield* batch;
  } else {
    survey(selection);
    for (const params of positionsIn(selection)) yield { params };
  }
}

/** As a job, like any other search, so that the time limit and Ctrl-C can end it. */
async function answerWithMoves(
  family: Game,
  position: OnePosition,
  options: MoveGraphOptions,
): Promise<Answer> {
  const { timeLimitMs, memoryBytes, noCache, without } = budgetOf(options);
  const unsent: Item[] = [{ params: JSON.stringify(position.params), labels: position.labels }];
  const answers: Answer[] = [];
  await withQueue(options, (queue) =>
    new Batcher<Item>({
      queue,
      signal: options.signal ?? new AbortController().signal,
      job: { family: family.key, file: family.file, timeLimitMs, memoryBytes, noCache, without, moves: true },
      take: () => (unsent.length > 0 ? unsent.splice(0) : null),
      left: () => 1,
      finish: (_, found) => answers.push(...found),
    }).run(),
  );
  return answers[0];
}
