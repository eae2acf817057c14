// Follows a guide from the start, and writes down only as much play as the value rests on.
import type { Convention } from "../definitions/identity.js";
import { type Graph, induced } from "../graph/graph.js";
import { underlyingGraph } from "../graph/line-graph.js";
import type { SolveContext } from "../solvers/context.js";
import { mayHavePairing, tryPairing } from "../theory/pairing.js";
import { type Domination, type Game, plainParts } from "./checker/rules.js";
import { Shapes } from "./checker/shapes.js";
import { asOnePart, type Naming } from "./checker/strategy.js";
import { type Guide, generalGuide, kernelGuide, misereGuide } from "./guides.js";
import { type Proof, Steps } from "./proof.js";

type Moves = readonly number[];

/** A part, under the name that the checker will give it. */
interface Named {
  readonly name: string;
  readonly moves: Moves;
}

/** A position as the value of its proved parts, and the others, the largest last. */
interface Sum {
  readonly offset: number;
  readonly open: readonly Named[];
}

const PAIRING_EFFORT_PER_MOVE: number = 2000;
/** A smaller part's replies are as short as its mirror. */
const LEAST_PAIRED: number = 8;

class StrategyWriter {
  readonly steps: Steps;
  private readonly proved: Map<string, number> = new Map();

  private readonly shapes?: Shapes;
  private readonly partsOf: Naming;

  /** `graph` is that of a domination game, and `ends` those of its moves where they are edges. */
  constructor(
    private readonly game: Game,
    private readonly isMisere: boolean,
    private readonly guide: Guide,
    context: SolveContext,
    private readonly graph?: Graph,
    ends?: readonly number[],
  ) {
    this.steps = new Steps(context);
    this.shapes = graph && new Shapes(game as Domination, ends);
    const partsOf: Naming = (position) => this.shapes?.partsOf(position) ?? plainParts(game, position);
    this.partsOf = isMisere ? asOnePart(partsOf) : partsOf;
  }

  /** Proves the value of a position, and gives it. */
  async prove({ offset, open }: Sum): Promise<number> {
    let sum = offset;
    for (const part of open) sum ^= this.proved.get(part.name) ?? (await this.provePart(part));
    return sum;
  }

  sumOf(position: Moves): Sum {
    const open: Named[] = [];
    let offset = 0;
    for (const { name, nodes } of this.partsOf(position)) {
      const value = this.proved.get(name);
      const equal = open.findIndex((other) => other.name === name);
      if (value !== undefined) offset ^= value;
      else if (equal >= 0) open.splice(equal, 1);
      else open.push({ name, moves: this.movesOf(nodes, position) });
    }
    return { offset, open: open.sort((a, b) => a.moves.length - b.moves.length) };
  }

  /** Of a part of the position that was last split. */
  private movesOf(nodes: number[], position: Moves): Moves {
    if (this.shapes?.ends === undefined) return nodes.sort((a, b) => a - b);
    const { ends, graph } = this.shapes;
    return position.filter((move) => {
      const from = ends[2 * move];
      let index = graph.degree(from) - 1;
      while (index >= 0 && graph.neighbour(from, index) !== ends[2 * move + 1]) index--;
      return index >= 0 && nodes.includes(from);
    });
  }

  private async provePart({ name, moves }: Named): Promise<number> {
    const mirror = this.mirrorOf(moves);
    const value = mirror ? 0 : await this.guide.grundyOf(moves);
    this.steps.add(mirror ? { moves, mirror } : { moves, value, replies: await this.replies(moves, value) });
    this.proved.set(name, value);
    return value;
  }

  private mirrorOf(moves: Moves): number[] | undefined {
    if (!this.graph || this.isMisere || moves.length < LEAST_PAIRED || moves.length % 2 === 1)
      return undefined;
    const part = induced(this.graph, moves);
    if (!mayHavePairing(part)) return undefined;
    return tryPairing(part, PAIRING_EFFORT_PER_MOVE * moves.length)?.map((index) => moves[index]);
  }

  private async replies(moves: Moves, value: number): Promise<(number | null)[]> {
    const { game } = this;
    const options = moves.map((move) => this.sumOf(game.after(moves, move)));
    const reached = new Set(options.map((option) => this.provedValue(option)));
    for (let less = 0; less < value; less++) {
      const move = reached.has(less) ? undefined : await this.guide.moveTo(moves, less);
      if (move !== undefined) await this.prove(options[moves.indexOf(move)]);
    }
    const replies: (number | null)[] = [];
    for (const [index, move] of moves.entries()) {
      if (this.provedValue(options[index]) !== undefined) {
        replies.push(null);
        continue;
      }
      // If this move was the reply to another, that one is the reply to this, and leaves the same position.
      const earlier = moves[replies.indexOf(move)];
      if (earlier !== undefined && game.forbids?.[move][earlier] === 0) replies.push(earlier);
      else replies.push(await this.answer(game.after(moves, move), options[index], value));
    }
    return replies;
  }

  private provedValue({ offset, open }: Sum): number | undefined {
    let sum = offset;
    for (const { name } of open) {
      const value = this.proved.get(name);
      if (value === undefined) return undefined;
      sum ^= value;
    }
    return sum;
  }

  /** Shows that an option has not the value: by a reply in its largest part that leaves it, or else by its own value. */
  private async answer(position: Moves, option: Sum, value: number): Promise<number | null> {
    const largest = option.open.findLast(({ name }) => !this.proved.has(name)) as Named;
    const others = await this.prove({ ...option, open: option.open.filter((part) => part !== largest) });
    const reply = await this.guide.moveTo(largest.moves, value ^ others);
    await this.prove(reply === undefined ? option : this.sumOf(this.game.after(position, reply)));
    return reply ?? null;
  }
}

function graphOf({ linked, forbids }: Domination): Graph {
  const neighbours = linked.map((others, move) =>
    others.filter((other) => other !== move && forbids[move][other]),
  );
  const directed = neighbours.some((others, move) => others.some((other) => !forbids[other][move]));
  return { order: linked.length, directed, neighbours };
}

export async function proveByStrategy(
  game: Game,
  convention: Convention,
  context: SolveContext,
): Promise<Proof> {
  const isMisere = convention === "misere";
  const graph = game.forbids && graphOf(game as Domination);
  const ends = graph && underlyingGraph(graph)?.ends;
  const guide = !graph
    ? generalGuide(game, isMisere, context)
    : isMisere
      ? misereGuide(game, graph, context)
      : kernelGuide(graph, ends !== undefined, context);
  try {
    const writer = new StrategyWriter(game, isMisere, guide, context, graph, ends);
    const grundy = await writer.prove(writer.sumOf(game.start));
    return { claim: { grundy, ends }, steps: writer.steps.lines };
  } finally {
    guide.close?.();
  }
}
