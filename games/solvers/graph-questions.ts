// A bounded share of the work on a hard position. Its questions and answers are plain JSON.
import type { Stand as KernelStand } from "../../kernel/search.js";
import type { Graph } from "../graph/graph.js";
import type { Shortfall, SolveContext } from "./context.js";
import { GraphSearch, keepStudyOf } from "./graph-search.js";

/** A position that took less than this share of the work is soon reached again, and too small to be cut into jobs. */
const WORTH_SHARING: number = 0.2;

/** Has this part of the graph the value k? For a k of -1: what is its value? */
export interface Question {
  /** A `VertexSet`, in base 64. */
  readonly members: string;
  readonly k: number;
  /** The hashes of the options to search, if other jobs have the rest. */
  readonly choices?: readonly number[];
}

/** A position whose options were being searched when the work stopped. */
export interface Stand extends Omit<KernelStand, "members"> {
  readonly members: string;
}

/** It has `answer` or `unfinished`. */
export interface Progress {
  /** The value, or -1 if it is only known not to be k. */
  readonly answer?: number;
  readonly unfinished?: {
    readonly ruledOut: readonly number[];
    /** From the question up, each an option of the one before, or a part of one. None if it was barely begun. */
    readonly stands: readonly Stand[];
    readonly outOfMemory: boolean;
  };
  readonly nodes: number;
  readonly evictions: number;
  readonly usedCache: boolean;
}

/** Searches until the question is answered, its choices are done, or about `mostNodes` have been visited. */
export async function answerQuestion(
  graph: Graph,
  { members, k, choices }: Question,
  mostNodes: number,
  context: SolveContext,
): Promise<Progress> {
  keepStudyOf(graph);
  const search = new GraphSearch(graph, context, { sharesSets: true });
  await search.readLog();
  const answer = await search.ask(Buffer.from(members, "base64"), k, mostNodes, undefined, choices);
  const { nodes, evictions, usedCache } = search;
  const found = typeof answer === "number" ? { answer } : { unfinished: unfinishedOf(search, answer) };
  search.close();
  return { ...found, nodes, evictions, usedCache };
}

function unfinishedOf(search: GraphSearch, shortfall: Shortfall): Progress["unfinished"] {
  const stands = search
    .stands(WORTH_SHARING * search.nodes)
    .map((stand) => ({ ...stand, members: Buffer.from(stand.members).toString("base64") }));
  return { ruledOut: search.ruledOut(), stands, outOfMemory: shortfall === "memory-limit" };
}
