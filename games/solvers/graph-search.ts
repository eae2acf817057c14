import { setImmediate as nextTurn } from "node:timers/promises";
import {
  METHODS,
  type Method,
  NEVER,
  RULES,
  type Rule,
  type SearchKernel,
  type Stand,
  Status,
} from "../../kernel/search.js";
import { decodeOrder, encodeGraph } from "../formats/graph6.js";
import { type Graph, MAX_ORDER } from "../graph/graph.js";
import { type Underlying, underlyingGraph } from "../graph/line-graph.js";
import type { VertexSet } from "../graph/vertex-set.js";
import { InputError } from "../input-error.js";
import type { Shortfall, SolveContext } from "./context.js";
import { decodeFacts, encodeFacts, runsOf } from "./graph-facts.js";
import { HeldKernel, type Sizes, sizesFor } from "./graph-kernels.js";

/** About a millisecond of work. */
const FUEL: number = 256;
const SLICE_MS: number = 20;
/** A search reads the log of facts after each so many slices, so a quick one never does. */
const SLICES_PER_READ: number = 4;
/** Smaller graphs are solved sooner than they are recognised as line graphs, or named. */
const STUDIED_ORDER: number = 16;

/** In the search by sets, a question that takes more nodes goes to the stack and the table. */
const RECURSION_NODES: number = 1024;

const NO_ROOT: Uint8Array = new Uint8Array(0);
const ALL_RULES: number = Object.values(RULES).reduce((all, bit) => all | bit, 0);
/** The rules that are results of the paper. Facts are kept apart by which of them were on. */
const SHORTCUT_RULES: number = RULES.twins | RULES["twin-and-match"] | RULES.pairing;

/** Mostly for tests of the kernel, which send small graphs down the paths that are meant for large ones. */
export interface Tuning extends Partial<Sizes> {
  /** Rules to switch off, beside the context's shortcuts. */
  readonly off?: readonly Rule[];
  /** In place of the one that suits the graph. Only a line graph can take `edge-shapes`. */
  readonly method?: Method;
  /** Components of up to so many cells, at most 64, take the narrow search. */
  readonly narrowCells?: number;
  /** In place of RECURSION_NODES. */
  readonly recursionNodes?: number;
  /** Whether the search by sets backs its memo with the shared one from the start, as it should if others are on the graph too. */
  readonly sharesSets?: boolean;
}

/** What takes long to work out about a root. The jobs of a hard position bring the same graph again and again. */
interface Study {
  underlying?: Underlying | null;
  text?: Uint8Array;
}

const studies: WeakMap<Graph, Study> = new WeakMap();

/** Only for a graph that nobody will change. */
export function keepStudyOf(graph: Graph): void {
  if (!studies.has(graph)) studies.set(graph, {});
}

/** A graph loaded into a kernel. Questions about its vertex sets share one table. */
export class GraphSearch {
  readonly fits: boolean;
  /** The time in the kernel, up to the last slice. */
  spentMs: number = 0;
  private readonly held: HeldKernel;
  private readonly kernel: SearchKernel;
  private readonly scope: number;
  private readonly rules: number;
  private readonly firstNode: number;
  private readonly firstEviction: number;
  /** The graph as text, if other searches may use the facts about its vertex sets. */
  private root: Uint8Array = NO_ROOT;
  private readonly proved: Uint8Array[] = [];
  private hasMemo: boolean = false;
  private reported: number = 0;
  private slices: number = 0;
  private sliceStart: number = 0;

  constructor(
    readonly graph: Graph,
    readonly context: SolveContext,
    tuning: Tuning = {},
  ) {
    if (graph.order > MAX_ORDER)
      throw new InputError(`the search takes at most ${MAX_ORDER} vertices, not ${graph.order}`);
    this.held = HeldKernel.take({ ...sizesFor(context.memoryBytes), ...tuning });
    this.kernel = this.held.kernel;
    this.rules = ALL_RULES;
    for (const name of [...context.without, ...(tuning.off ?? [])]) this.rules &= ~(RULES[name as Rule] ?? 0);
    this.scope = this.held.open(context.cache, this.rules);
    const { calls } = this.kernel;
    this.firstNode = calls.nodeCount();
    this.firstEviction = calls.evictionCount();
    this.useShortcuts(this.rules);
    calls.reportFrom(context.cache?.log?.leastCost ?? NEVER);
    this.fits = this.kernel.loadRoot(graph.neighbours, graph.directed, this.rules);
    if (!this.fits) return;
    this.chooseMethod(tuning);
    if (tuning.sharesSets) calls.shareSets();
  }

  get nodes(): number {
    return this.kernel.calls.nodeCount() - this.firstNode;
  }

  get evictions(): number {
    return this.kernel.calls.evictionCount() - this.firstEviction;
  }

  /** Whether the table may hold facts that this process did not prove. */
  get usedCache(): boolean {
    return this.context.cache?.log?.hasFed() ?? false;
  }

  /**
   * Asks whether the subgraph on these vertices has the value k, or for ANY what its value is. Gives the value, -1 if
   * it is only known not to be k, or why neither. `between` is called after each slice, and may give the value too.
   * Given `choices`, which are hashes from its stand, it searches only those options, and stops when they are done.
   */
  async ask(
    members: VertexSet,
    k: number,
    mostNodes: number = Number.POSITIVE_INFINITY,
    between?: () => Promise<number | null>,
    choices: readonly number[] = [],
  ): Promise<number | Shortfall> {
    if (!this.fits) return "memory-limit";
    const { calls } = this.kernel;
    this.kernel.ask(members, k, choices);
    for (;;) {
      const status = calls.run(FUEL);
      if (status === Status.done) return calls.answer();
      if (status === Status.outOfStack) return "memory-limit";
      if (status === Status.outboxFull) this.proved.push(this.kernel.takeOutbox());
      if (status === Status.outOfChoices || this.nodes >= mostNodes) return "stopped";
      this.sliceStart ||= performance.now();
      const elapsed = performance.now() - this.sliceStart;
      if (elapsed < SLICE_MS) continue;
      this.spentMs += elapsed;
      if (!(await this.pause())) return "stopped";
      const value = await between?.();
      if (typeof value === "number") return value;
      this.sliceStart = performance.now();
    }
  }

  /** A vertex of this connected set whose move earlier questions have shown to leave the value k; never by sets. */
  knownMove(members: VertexSet, k: number): number | undefined {
    const vertex = this.fits ? this.kernel.knownMove(members, k) : -1;
    return vertex < 0 ? undefined : vertex;
  }

  /** What an unfinished question has shown. */
  ruledOut(): number[] {
    if (!this.fits) return [];
    return [...Array(this.graph.order + 1).keys()].filter((value) => this.kernel.calls.isRuledOut(value));
  }

  /** Where an unfinished question stands, and further up as far as its positions have taken `leastNodes`. */
  stands(leastNodes: number): Stand[] {
    return this.fits ? this.kernel.stands(this.graph.order, leastNodes) : [];
  }

  /** Takes in what the log has that is new to the table. */
  async readLog(): Promise<void> {
    for (const batch of (await this.context.cache?.log?.read()) ?? []) {
      const facts = decodeFacts(batch);
      if (facts === null) continue;
      this.useShortcuts(facts.shortcuts);
      const rootNumber = this.kernel.numberOf(facts.root);
      const order = facts.root.length > 0 ? decodeOrder(new TextDecoder().decode(facts.root)) : 0;
      for (const run of runsOf(facts.keys)) this.kernel.absorb(run, rootNumber, order);
    }
    this.useShortcuts(this.rules);
  }

  /** Keeps what an unfinished question has shown, writes the log, and hands the kernel to the next search. */
  close(): void {
    const logs = this.context.cache?.log !== undefined;
    while (this.fits && this.kernel.calls.abandonFrame())
      if (logs) this.proved.push(this.kernel.takeOutbox());
    this.writeLog();
    this.held.giveBack();
  }

  private writeLog(): void {
    const log = this.context.cache?.log;
    if (log === undefined) return;
    const keys = Buffer.concat([...this.proved.splice(0), this.kernel.takeOutbox()]);
    if (keys.length > 0)
      log.write(encodeFacts({ shortcuts: this.rules & SHORTCUT_RULES, root: this.root, keys }));
  }

  private useShortcuts(rules: number): void {
    this.kernel.calls.useRealm(this.scope * (SHORTCUT_RULES + 1) + (rules & SHORTCUT_RULES));
  }

  private chooseMethod({ method: forced, narrowCells = 64, recursionNodes = RECURSION_NODES }: Tuning): void {
    const { graph, kernel } = this;
    const isLarge = graph.order >= STUDIED_ORDER;
    const study = studies.get(graph) ?? {};
    const triesEdges = forced === undefined ? isLarge : forced === "edge-shapes";
    if (triesEdges && study.underlying === undefined) study.underlying = underlyingGraph(graph);
    const underlying = triesEdges ? study.underlying : null;
    const bySets = forced === undefined ? kernel.calls.suitsSets() : forced === "sets";
    const method = underlying ? "edge-shapes" : bySets ? "sets" : "shapes";
    this.hasMemo = method === "sets";
    if (underlying) kernel.loadEnds(underlying.ends);
    kernel.calls.chooseMethod(METHODS[method], narrowCells, recursionNodes, underlying?.bipartite ?? false);

    if (method === "sets" && isLarge && this.context.cache !== undefined) {
      study.text ??= new TextEncoder().encode(encodeGraph(graph));
      this.root = study.text;
      const seed = this.root.reduce((sum, byte) => (Math.imul(sum, 0x01000193) + byte) | 0, 0);
      kernel.calls.nameRoot(kernel.numberOf(this.root), seed);
    } else {
      const number = kernel.calls.newRootNumber();
      kernel.calls.nameRoot(number, Number(number));
    }
  }

  /** Lets the thread do other things, and tells whether to go on. */
  private async pause(): Promise<boolean> {
    await nextTurn();
    if (++this.slices % SLICES_PER_READ === 0) {
      this.writeLog();
      await this.readLog();
    }
    const fresh = this.nodes - this.reported;
    this.reported += fresh;
    return this.context.keepGoing(fresh, this.hasMemo);
  }
}
