// A graph game on two ends and a cell that is repeated n times.

import { type Chain, chainGraph, checkChain, playedGraph } from "../chains/chain.js";
import { ChainEngine } from "../chains/engine.js";
import { movesInMiddle } from "../chains/shapes.js";
import { systemOf } from "../chains/system.js";
import { vertexMove } from "../families/common/input.js";
import { perPosition } from "../families/common/parameters.js";
import type { Move, Params, WinningMoves } from "../families/family.js";
import { type Edge, edgesOf, MAX_ORDER } from "../graph/graph.js";
import { at } from "../input-error.js";
import { MAX_HEAP } from "../octal/heap.js";
import { solveInSequence } from "../sequences/kept.js";
import { ownRecurrence } from "../sequences/own-recurrence.js";
import { OpenShapes, type Recurrence } from "../sequences/recurrence.js";
import type { Shortfall, Solution, SolveContext } from "../solvers/context.js";
import { alongN, type WithN, withoutN } from "./along-n.js";
import { callRule, type Definition, type Game, gameFrom, placeOf } from "./game.js";
import { graphGame } from "./graph-game.js";
import { BUILT_IN, gameKey, type Origin } from "./identity.js";
import { integer, type ParameterSpec, type ParameterSpecs } from "./parameters.js";

/** It takes `--n`, the number of cells, after its own parameters. */
export interface ChainDefinition<P extends Params>
  extends Pick<Definition<WithN<P>>, "name" | "summary" | "example" | "solve" | "forms"> {
  exists?(params: P): boolean;
  readonly params?: ParameterSpecs<P>;
  chain(params: P): Chain;
}

const USUAL_LIMIT: number = 10_000;
const CELLS: ParameterSpec<number> = integer(1, MAX_HEAP, { describe: "cells" });

export function chainGame<P extends Params>(
  game: ChainDefinition<P>,
  origin: Origin = BUILT_IN,
): Game<WithN<P>> {
  const named = { name: game.name, ...origin };
  /** A sweep asks about one chain for many n in a row. */
  let last: { readonly key: string; readonly chain: Chain; cuts?: boolean } | undefined;
  function stated(params: Params): NonNullable<typeof last> {
    const own = withoutN<P>(params);
    const key = JSON.stringify(own);
    if (last?.key === key) return last;
    const chain = callRule(named, own, "chain", () => game.chain(own));
    at(placeOf(named, own), () => checkChain(chain));
    last = { key, chain: structuredClone(chain) };
    return last;
  }
  const chainOf = (params: Params): Chain => stated(params).chain;

  function mayClose(params: Params): boolean {
    const entry = stated(params);
    try {
      entry.cuts ??= Boolean(movesInMiddle(entry.chain));
    } catch (error) {
      if (!(error instanceof OpenShapes)) throw error;
      entry.cuts = false;
    }
    return entry.cuts;
  }

  function recurrenceOf(params: Params): Recurrence {
    const recurrence = ownRecurrence(gameKey(named), { ...withoutN(params) }, 1, {
      source: game,
      async engine(context: SolveContext): Promise<ChainEngine | Shortfall> {
        const system = await systemOf(chainOf(params), context);
        return typeof system === "string" ? system : new ChainEngine(system);
      },
    });
    return {
      ...recurrence,
      survey: (limit, engine, proof) => ({
        ...recurrence.survey(limit, engine, proof),
        shapes: (engine as ChainEngine).system.shapes.length,
      }),
    };
  }

  /** The number of moves grows evenly with the cells. */
  function order(params: WithN<P>): number {
    const chain = chainOf(params);
    const [one, two] = [1, 2].map((cells) => playedGraph(chain, chainGraph(chain, cells)).order);
    return one + (params.n - 1) * (two - one);
  }

  const edges = perPosition((params: WithN<P>): Edge[] => edgesOf(chainGraph(chainOf(params), params.n)));
  function move(params: WithN<P>, vertex: number): Move {
    if (chainOf(params).take !== "edges") return vertexMove(vertex);
    return { edge: edges(params)[vertex], text: `take ${edges(params)[vertex].join("-")}` };
  }

  const forms = (game.forms ?? [game.params]).map((form) => ({ ...form, n: CELLS }));
  const asGraph = graphGame<WithN<P>>({
    name: game.name,
    forms,
    graph: (params) => playedGraph(chainOf(params), chainGraph(chainOf(params), params.n)),
    move,
    order,
  });
  const isSearched = (params: WithN<P>, { without }: Pick<SolveContext, "without">): boolean =>
    without.includes("octal") || !mayClose(params);

  async function solve(params: WithN<P>, context: SolveContext): Promise<Solution> {
    if (isSearched(params, context)) return asGraph.solve(params, context);
    return solveInSequence(recurrenceOf(params), params.n, context).catch((error) =>
      error instanceof OpenShapes ? asGraph.solve(params, context) : Promise.reject(error),
    );
  }

  const made = gameFrom<WithN<P>>("chainGame", alongN(game, forms), origin, {
    rules: asGraph.rules,
    moveGraph: asGraph.moveGraph,
    solve,
    async winningMoves(params: WithN<P>, context: SolveContext): Promise<WinningMoves> {
      const isLost = !isSearched(params, context) && (await solve(params, context)).grundy === 0;
      return isLost || order(params) > MAX_ORDER
        ? { moves: [], complete: isLost }
        : asGraph.winningMoves(params, context);
    },
    searchesMoveGraph: (params, context) => !game.solve && isSearched(params, context),
    check: (params) => (mayClose(params) ? undefined : asGraph.check?.(params)),
    sequences: { unit: "cells", usualLimit: USUAL_LIMIT, of: recurrenceOf, mayClose },
    chain: chainOf,
  });
  return { ...made, definition: game };
}
