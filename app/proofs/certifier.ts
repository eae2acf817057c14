import { getHeapStatistics } from "node:v8";
import { type Certifier, makeCertificate } from "../../games/certificates/certify.js";
import { OutOfReach } from "../../games/certificates/proof.js";
import { defaultContext } from "../../games/solvers/context.js";
import { budgetOf, type SolverOptions, type WorkOptions } from "../options.js";

export type CertifierOptions = Pick<SolverOptions, "timeLimit"> &
  Pick<WorkOptions, "memory" | "reporter" | "signal">;

const REPORT_MS: number = 250;

/** It works on the calling thread, and positions share the search's table. The time limit is for each. */
export function certifierOf({ timeLimit, memory, reporter, signal }: CertifierOptions): Certifier {
  const { timeLimitMs = Number.POSITIVE_INFINITY, memoryBytes: given = Number.POSITIVE_INFINITY } = budgetOf({
    timeLimit,
    memory,
    threads: 1,
  });
  // The guide's table and the steps get half each. The steps lie on V8's heap, whose end is a crash and not an error.
  const memoryBytes = Math.floor(Math.min(given, getHeapStatistics().heap_size_limit) / 2);
  const cache = {};
  const began = performance.now();
  let [done, reported] = [0, began];
  return async (game, params, limit) => {
    const started = performance.now();
    const keepGoing = (nodes: number): boolean => {
      const now = performance.now();
      done += nodes;
      if (now - reported > REPORT_MS) {
        reported = now;
        const rate = (1000 * done) / (now - began);
        reporter?.progress({
          title: `certify ${game.name}`,
          unit: "nodes",
          total: null,
          done,
          failed: 0,
          rate,
        });
      }
      return now - started < timeLimitMs && !signal?.aborted;
    };
    try {
      return await makeCertificate(game, params, defaultContext({ memoryBytes, keepGoing, cache }), limit);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof OutOfReach) return error;
      throw error;
    }
  };
}
