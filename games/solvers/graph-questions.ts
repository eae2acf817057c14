// A bounded share of the work on a hard position. Its questions and answers are plain JSON.
import type { Stand as KernelStand } from "../../kernel/search.js";
import type { Graph } from "../graph/graph.js";
import type { SolveContext } from "./context.js";
import { GraphSearch, keepStudyOf } from "./graph-search.js";

/** A position that took less than this share of the work is soon reached again, and too small to be cut into jobs. */
const WORTH_SHARING: number = 0.5;

/** Has this part of the graph the value k? For a k of -1: what is its value? */
export interface Question {
  /** A `VertexSet`, in base 64. */
  readonly members: string;
  readonly k: number;
}

/** A position whose options were being searched when the work stopped. */
export interface Stand extends Omit<KernelStand, "members"> {
  readonly members: string;
}

export interface Answers {
  /** For the first questions: the value, or -1 if it is only known not to be k. */
  readonly answers: readonly number[];
  /** The next question, if it was begun. */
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

/** Takes the questions in turn, until one is answered yes or about `mostNodes` have been visited. */
export async function answerQuestions(
  graph: Graph,
  questions: readonly Question[],
  mostNodes: number,
  context: SolveContext,
): Promise<Answers> {
  keepStudyOf(graph);
  const search = new GraphSearch(graph, context, { sharesSets: true });
  await search.readLog();
  const answers: number[] = [];
  let unfinished: Answers["unfinished"];
  for (const { members, k } of questions) {
    const answer = await search.ask(Buffer.from(members, "base64"), k, mostNodes);
    if (typeof answer !== "number") {
      const stands = search
        .stands(WORTH_SHARING * search.nodes)
        .map((stand) => ({ ...stand, members: Buffer.from(stand.members).toString("base64") }));
      unfinished = { ruledOut: search.ruledOut(), stands, outOfMemory: answer === "memory-limit" };
      break;
    }
    answers.push(answer);
    if (answer === k || search.nodes >= mostNodes) break;
  }
  const { nodes, evictions, usedCache } = search;
  search.close();
  return { answers, unfinished, nodes, evictions, usedCache };
}
