// Solvers as guides. Nothing that they say is believed: a wrong move or value only makes a proof fail its check.
import { ANY } from "../../kernel/search.js";
import type { Graph } from "../graph/graph.js";
import { setAfterMove, vertexSet } from "../graph/vertex-set.js";
import { misereGraphSolver } from "../misere/graph.js";
import { symmetriesOf } from "../misere/symmetries.js";
import type { Shortfall, SolveContext } from "../solvers/context.js";
import { GraphSearch } from "../solvers/graph-search.js";
import { PositionTable } from "../solvers/position-table.js";
import { RuleSearch } from "../solvers/rules.js";
import { type Game, plainParts } from "./checker/rules.js";
import { OutOfReach } from "./proof.js";

type Moves = readonly number[];

export interface Guide {
  grundyOf(part: Moves): Promise<number>;
  /** A move that leaves this value, which the part itself has not. There may be none if its own is smaller. */
  moveTo(part: Moves, value: number): Promise<number | undefined>;
  close?(): void;
}

function reached<Answer extends number | boolean>(answer: Answer | Shortfall): Answer {
  if (typeof answer === "string") throw new OutOfReach(answer);
  return answer;
}

/** The graph search. Its table holds nearly all that a proof needs once it has the value. */
export function kernelGuide(graph: Graph, isLineGraph: boolean, context: SolveContext): Guide {
  // The search by sets would have to solve afresh each copy of a position that the proof holds only once.
  const search = new GraphSearch(graph, context, { method: isLineGraph ? "edge-shapes" : "shapes" });
  const ask = async (members: Uint8Array, k: number): Promise<number> =>
    reached(await search.ask(members, k));
  return {
    grundyOf: (part) => ask(vertexSet(graph.order, part), ANY),
    async moveTo(part: Moves, value: number): Promise<number | undefined> {
      const members = vertexSet(graph.order, part);
      const known = search.knownMove(members, value);
      if (known !== undefined) return known;
      const own = await ask(members, value);
      if (own >= 0 && own < value) return undefined;
      const found = search.knownMove(members, value);
      if (found !== undefined) return found;
      // The table has lost the option, or holds it under another key.
      for (const move of part)
        if ((await ask(setAfterMove(graph, members, move), value)) === value) return move;
      return undefined;
    },
    close: () => search.close(),
  };
}

/** Tries the moves that leave least first, as those have the shortest proofs. */
function guideByQuestions(
  game: Game,
  grundyOf: (position: Moves) => number | Shortfall,
  hasValue: (position: Moves, value: number) => boolean | Shortfall,
): Guide {
  return {
    grundyOf: async (part) => reached(grundyOf(part)),
    async moveTo(part: Moves, value: number): Promise<number | undefined> {
      const options = part.map((move) => ({ move, left: game.after(part, move) }));
      options.sort((a, b) => a.left.length - b.left.length);
      return options.find(({ left }) => reached(hasValue(left, value)))?.move;
    },
  };
}

export function misereGuide(game: Game, graph: Graph, context: SolveContext): Guide {
  const solver = misereGraphSolver(graph, { symmetries: () => symmetriesOf(graph) });
  const grundyOf = (position: Moves): number | Shortfall => {
    const { grundy, shortfall = "stopped" } = solver.solve(position, context);
    return grundy ?? shortfall;
  };
  return guideByQuestions(game, grundyOf, (position, value) => solver.hasValue(position, value, context));
}

/** The definition of misère values, for rules without parts. */
export class MisereSearch extends RuleSearch {
  protected override valueFrom(values: Int32Array, from: number, to: number): number {
    return from === to ? 1 : super.valueFrom(values, from, to);
  }
}

/** The general solver, for a game that is no domination game. */
export function generalGuide(game: Game, isMisere: boolean, context: SolveContext): Guide {
  const rules = {
    start: game.start,
    options: (position: Moves) => position.map((move) => game.after(position, move)),
    parts: isMisere ? undefined : (position: Moves) => plainParts(game, position).map(({ nodes }) => nodes),
    move: () => ({ text: "" }),
    place: () => "the position",
  };
  const search = new (isMisere ? MisereSearch : RuleSearch)(rules, new PositionTable(), context);
  const grundyOf = (position: Moves): number => reached(search.grundyOf(position));
  return guideByQuestions(game, grundyOf, (position, value) => grundyOf(position) === value);
}
