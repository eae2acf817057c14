import type { Params } from "../games/families/family.js";
import type { JobHost } from "../queue/handler.js";
import type { PositionsPayload, PositionsResult } from "../queue/jobs/positions.js";
import type { ThreadPool } from "../queue/threads/pool.js";

/** Published values, one for each main kernel. They judge the worker; no result is ever taken from them. */
const KNOWN: readonly (readonly [family: string, params: Params, grundy: number])[] = [
  ["grid", { rows: 3, cols: 5 }, 3], // OEIS A316632
  ["queens", { n: 5 }, 3], // OEIS A344227
  ["wythoff", { a: 15, b: 15 }, 20], // OEIS A047708
  ["octal", { code: ".137", n: 85 }, 9], // OEIS A002187
  ["chomp", { rows: 2, cols: 9 }, 13], // The plain solver
];

const NO_HOST: JobHost = {
  blob: () => Promise.reject(new Error("the self-test has no blobs")),
};

/** Throws unless this machine and this build get the known values. */
export async function selfTest(pool: ThreadPool): Promise<void> {
  for (const [family, params, expected] of KNOWN) {
    const payload: PositionsPayload = { family, params: [JSON.stringify(params)], noCache: true };
    const { result, failure } = await pool.run({ job: { kind: "positions", payload }, host: NO_HOST });
    const got = failure?.message ?? (result as PositionsResult).grundy[0];
    if (got !== expected) {
      throw new Error(
        `self-test failed, so this worker takes no jobs: ${family} ${payload.params[0]} is ${expected}, but gave ${got}`,
      );
    }
  }
}
