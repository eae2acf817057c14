// Misère play from any game's rules. Where a position has parts, each becomes a game in the kernel, and their sum
// is searched there. Where it has none, the definition is all there is to use.
import { Ended, MisereKernel } from "../../kernel/misere.js";
import { type Shortfall, type Solution, type SolveContext, solved } from "../solvers/context.js";
import { PositionTable } from "../solvers/position-table.js";
import { Interrupted, RuleSearch, type Rules, solutionOf } from "../solvers/rules.js";
import { genusText } from "./genus.js";
import { orShortfall, solveInKernel, unsolved } from "./questions.js";

/** The kernel's share of the memory, beside the positions, and the games' share of that. */
const KERNEL_SHARE: number = 3 / 4;
const GAME_SHARE: number = 3 / 4;
const NO_VERTICES: Uint8Array = new Uint8Array(0);

class WholeSearch extends RuleSearch {
  protected override valueFrom(values: Int32Array, from: number, to: number): number {
    return from === to ? 1 : super.valueFrom(values, from, to);
  }
}

/** What it calls a position's value is its number in the kernel. */
class PartSearch extends RuleSearch {
  constructor(
    rules: Rules,
    table: PositionTable,
    context: SolveContext,
    private readonly kernel: MisereKernel,
  ) {
    super(rules, table, { ...context, memoryBytes: context.memoryBytes - kernel.bytes });
  }

  protected override add(a: number, b: number): number {
    return a === 0 ? b : interrupting(() => this.kernel.add(a, b));
  }

  protected override valueFrom(values: Int32Array, from: number, to: number): number {
    return interrupting(() => this.kernel.gameWithOptions(values.subarray(from, to)));
  }
}

function interrupting(work: () => number): number {
  try {
    return work();
  } catch (error) {
    throw error instanceof Ended ? new Interrupted(error.why) : error;
  }
}

/** All that is known of one game's positions. It must hold nothing of any other rules. */
export class MisereTable {
  private positions: PositionTable = new PositionTable();
  private kernel?: MisereKernel;
  private heapRules?: string;
  /** The heaps below this have their genus. */
  heaps: number = 0;

  get bytes(): number {
    return this.positions.bytes + (this.kernel?.bytes ?? 0);
  }

  solve(rules: Rules, position: unknown, context: SolveContext): Solution {
    if (rules.parts !== undefined)
      return this.inKernel(rules, context, (kernel, gameOf) =>
        solveInKernel(kernel, NO_VERTICES, gameOf(position)),
      );
    const search = new WholeSearch(rules, this.positions, context);
    return solutionOf(search.grundyOf(position), search.nodes);
  }

  /**
   * For a heap game, whose parameters `name` spells out. The kernel's games serve any rules, and so are kept when
   * those change. Going up through the heaps keeps each one's recursion shallow.
   */
  solveHeaps(rules: Rules, name: string, heaps: readonly number[], context: SolveContext): Solution {
    if (this.heapRules !== name)
      [this.heapRules, this.positions, this.heaps] = [name, new PositionTable(), 0];
    return this.inKernel(rules, context, (kernel, gameOf) => {
      for (const largest = heaps.reduce((a, b) => Math.max(a, b), 0); this.heaps <= largest; this.heaps++)
        kernel.genus(gameOf([this.heaps]));
      const { nimber, exponents } = kernel.genus(gameOf(heaps));
      return { ...solved(exponents[0], 0), genus: genusText(nimber, exponents) };
    });
  }

  private inKernel(
    rules: Rules,
    context: SolveContext,
    work: (kernel: MisereKernel, gameOf: (position: unknown) => number) => Solution,
  ): Solution {
    const before = this.kernel?.nodes ?? 0;
    let search: PartSearch | undefined;
    const result: Solution | Shortfall = orShortfall(() => {
      this.kernel ??= new MisereKernel(KERNEL_SHARE * context.memoryBytes, GAME_SHARE);
      this.kernel.keepGoing = (nodes) => context.keepGoing(nodes);
      const parts = new PartSearch(rules, this.positions, context, this.kernel);
      search = parts;
      return work(this.kernel, (position) => {
        const game = parts.grundyOf(position);
        if (typeof game === "number") return game;
        throw new Ended(game as Ended["why"]);
      });
    });
    const nodes = (search?.nodes ?? 0) + (this.kernel?.nodes ?? 0) - before;
    return typeof result === "string" ? unsolved(result, nodes) : { ...result, nodes };
  }
}
