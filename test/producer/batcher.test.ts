// Oracle: the rules of docs/architecture.md on when a position is split. The test plays the queue.
import { expect, test } from "vitest";
import { Batcher } from "../../producer/batcher.js";

/** The payloads that four threads are sent. `take` is given a promise of the first answer. */
async function sentFor(take) {
  const sent = [];
  let finish = () => {};
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const run = async (_kind, payload, { commit }) => {
    sent.push(payload);
    const zeros = payload.params.map(() => 0);
    commit({ result: { grundy: zeros, microseconds: zeros, nodes: zeros, remarks: [] }, seconds: 0 });
  };
  await new Batcher({
    queue: { capacity: () => 4, run },
    signal: new AbortController().signal,
    job: { family: "graph" },
    take: () => take(finished),
    left: () => null,
    finish,
  }).run();
  return sent;
}

const oneByOne = (count) => {
  const batches = Array.from({ length: count }, (_, n) => [{ params: `${n}` }]);
  return async () => batches.shift() ?? null;
};

test.each([1, 3])(
  "%i graphs of an input of unknown length are split soon, as threads are idle",
  async (count) => {
    const [first] = await sentFor(oneByOne(count));
    expect([first.patienceMs, first.memoPatienceMs]).toEqual([100, undefined]);
  },
);

test("the first of many is not", async () => {
  const sent = await sentFor(oneByOne(9));
  expect(sent[0].patienceMs).toBe(2000);
  expect(sent.flatMap(({ params }) => params).join("")).toBe("012345678");
});

test.each([
  ["blocks", (finished) => finished.then(() => null)],
  [
    "gives nothing",
    (finished) => Promise.race([finished.then(() => null), Promise.resolve().then(() => [])]),
  ],
])("an input that %s until its first graph is answered gets the answer", async (_, takeRest) => {
  const first = [[{ params: "0" }]];
  expect(await sentFor((finished) => first.shift() ?? takeRest(finished))).toHaveLength(1);
});
