// Oracle: the contract of a team. The test plays the workers, to choose when and what each solver answers.
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { answersOf } from "../../producer/answers.js";
import { solveAsTeam } from "../../producer/hard-position.js";

const resultOf = (grundy, remarks = []) => ({ grundy: [grundy], microseconds: [1], nodes: [1], remarks });

/** A team of two, whose solvers give these values at the same moment. */
async function teamAnswering(...values) {
  const solvers = [];
  const queue = {
    capacity: () => 2,
    pending: () => solvers.length,
    openTopic: () => ({ close: () => nextTurn() }),
    run: (_kind, _payload, { signal }) => new Promise((answer) => solvers.push({ answer, signal })),
  };
  const [answer] = answersOf(resultOf(null, [{ index: 0, status: "hard" }]));
  const finished = [];
  const team = solveAsTeam(
    { queue, signal: new AbortController().signal, job: { family: "cram" } },
    "{}",
    { answer, worker: { name: "w0" } },
    (last) => finished.push({ ...last.answer, withdrawn: solvers.some(({ signal }) => signal.aborted) }),
  );
  for (const [solver, value] of values.entries())
    solvers[solver].answer({ result: resultOf(value), worker: { name: `w${solver}` } });
  await team;
  expect(solvers.map(({ signal }) => signal.aborted)).toEqual([true, true]);
  return finished;
}

test("the value is handed over once, before the other solvers are withdrawn", async () => {
  const handedOver = [{ grundy: 3, status: "solved", withdrawn: false }];
  expect(await teamAnswering(3)).toMatchObject(handedOver);
  expect(await teamAnswering(3, 3)).toMatchObject(handedOver);
});

test("solvers that disagree give no value", async () => {
  expect(await teamAnswering(3, 4)).toMatchObject([
    { grundy: null, status: "crashed", reason: "its solvers disagree: w0 found 3, and w1 found 4" },
  ]);
});
