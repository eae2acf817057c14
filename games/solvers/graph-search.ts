import { setImmediate as nextTurn } from "node:timers/promises";
import { Flag, type Layout, layoutFor, SearchKernel, Status } from "../../kernel/search.js";
import { type Graph, MAX_ORDER } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import type { SharedCache, Shortfall, SolveContext } from "./context.js";

/** About a millisecond of work. */
const FUEL: number = 256;
const SLICE_MS: number = 20;

/** A kernel, and what its table was filled under. */
export interface HeldKernel {
  readonly kernel: SearchKernel;
  readonly memoryBytes: number;
  shortcuts: number;
  cache: SharedCache | undefined;
  /** Whether anything in the table came from the shared cache or another solver. */
  usedCache: boolean;
  /** The packs that have been asked for since the table was last emptied, and the node count then. */
  readonly packs: Set<string>;
  emptiedAt: number;
}

/** Work that goes on between slices. */
export interface Task {
  /** How long a slice is to be, if not the usual; under a tenth of a second. */
  readonly sliceMs?: number;
  /** Returns the root's value if it came upon it. */
  between(spentMs: number): Promise<number | null> | null;
  /** Called once the root's value is known. */
  solved?(value: number, spentMs: number): Promise<void>;
}

/** The kernel that no search is using. Searches that overlap in one thread get one each. */
let idle: HeldKernel | null = null;

export const ALL_SHORTCUTS: number = Flag.twins | Flag.twinAndMatch | Flag.pairing;

function shortcutFlags({ without }: SolveContext): number {
  return (
    (without.includes("twins") ? 0 : Flag.twins) |
    (without.includes("twin-and-match") ? 0 : Flag.twinAndMatch) |
    (without.includes("pairing") ? 0 : Flag.pairing)
  );
}

function takeKernel(context: SolveContext, layout: Layout | undefined): HeldKernel {
  const { memoryBytes, cache } = context;
  const shortcuts = shortcutFlags(context);
  const held = layout === undefined && idle?.memoryBytes === memoryBytes ? idle : null;
  if (held === null) {
    const kernel = new SearchKernel(layout ?? layoutFor(memoryBytes));
    const reusableFor = layout ? Number.NaN : memoryBytes;
    return {
      kernel,
      memoryBytes: reusableFor,
      shortcuts,
      cache,
      usedCache: false,
      packs: new Set(),
      emptiedAt: 0,
    };
  }
  idle = null;
  if (cache === undefined || cache !== held.cache || shortcuts !== held.shortcuts) {
    held.kernel.calls.clearTable();
    held.shortcuts = shortcuts;
    held.cache = cache;
    held.usedCache = false;
    held.packs.clear();
    held.emptiedAt = held.kernel.calls.nodeCount();
  }
  return held;
}

/** A graph loaded into a kernel. Questions on it share one table. */
export class GraphSearch {
  readonly held: HeldKernel;
  readonly fits: boolean;
  private readonly firstNode: number;
  private readonly firstEviction: number;
  /** The time in the kernel, up to the last slice. */
  spentMs: number = 0;
  private reported: number = 0;
  private sliceStart: number = 0;

  /** `layout` overrides the one that the memory budget gives. */
  constructor(
    readonly graph: Graph,
    readonly context: SolveContext,
    layout?: Layout,
  ) {
    if (graph.order > MAX_ORDER)
      throw new InputError(`the search takes at most ${MAX_ORDER} vertices, not ${graph.order}`);
    this.held = takeKernel(context, layout);
    const { kernel, shortcuts } = this.held;
    this.firstNode = kernel.calls.nodeCount();
    this.firstEviction = kernel.calls.evictionCount();
    this.fits = kernel.loadRoot(graph.neighbours, shortcuts | (graph.directed ? Flag.directed : 0));
  }

  get nodes(): number {
    return this.held.kernel.calls.nodeCount() - this.firstNode;
  }

  get evictions(): number {
    return this.held.kernel.calls.evictionCount() - this.firstEviction;
  }

  /** Starts on "is the value after this move k?", and tells whether a moment's work settled it. */
  begin(move: number, k: number): boolean {
    const { calls } = this.held.kernel;
    calls.ask(move, k);
    return calls.run(FUEL) === Status.done;
  }

  /** Carries the question on in slices. Gives the value, -1 if it is only known not to be k, or why neither. */
  async finish(tasks: readonly Task[]): Promise<number | Shortfall> {
    const { calls } = this.held.kernel;
    const sliceMs = tasks.find((task) => task.sliceMs !== undefined)?.sliceMs ?? SLICE_MS;
    this.sliceStart ||= performance.now();
    for (let status: number = Status.paused; ; status = calls.run(FUEL)) {
      if (status === Status.done) return calls.answer();
      if (status === Status.outOfStack) return "memory-limit";
      const elapsed = performance.now() - this.sliceStart;
      if (elapsed < sliceMs && status !== Status.messageFull) continue;
      this.spentMs += elapsed;
      if (!(await this.pause())) return "stopped";
      for (const task of tasks) {
        const value = await task.between(this.spentMs);
        if (value !== null) return value;
      }
      this.sliceStart = performance.now();
    }
  }

  /** Lets the thread do other things, and tells whether to go on. */
  async pause(): Promise<boolean> {
    await nextTurn();
    const fresh = this.nodes - this.reported;
    this.reported += fresh;
    return this.context.keepGoing(fresh);
  }

  /** What an unfinished question has shown. */
  ruledOut(): number[] {
    const { calls } = this.held.kernel;
    return [...Array(this.graph.order + 1).keys()].filter((value) => calls.isRuledOut(value));
  }

  /** Hands the kernel to the next search. One that threw is never handed on. */
  close(): void {
    if (!Number.isNaN(this.held.memoryBytes)) idle = this.held;
  }
}
