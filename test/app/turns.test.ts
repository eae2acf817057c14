// Oracle: arithmetic. Cram 9x9 is out of reach, and queens are OEIS A344227.
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { endOfTurn, withFirstPutOff } from "../../app/runs/turns.js";
import { sweepPlan, table } from "../../index.js";
import { tempPath } from "../support/folders.js";

const turns = (...deadlines) => deadlines.map((until, id) => ({ id, until }));

test("a run shares its time with the later ones that have no longer", () => {
  expect(endOfTurn(turns(100, 100, 100), 40)).toBe(60);
  expect(endOfTurn(turns(100, 200, undefined, 70), 40)).toBe(70);
  expect(endOfTurn(turns(100), 40)).toBe(100);
  expect(endOfTurn(turns(100, 100), 140)).toBe(100);
  expect(endOfTurn(turns(undefined, 100), 40)).toBeUndefined();
  expect(withFirstPutOff(turns(100, 100, 100, 200)).map(({ id }) => id)).toEqual([1, 2, 0, 3]);
});

test("a step that cannot end leaves the next ones their part of the time", async () => {
  const [plan, db] = [tempPath("plan.yaml"), tempPath()];
  // So many steps make the first one's part short, and the deadline far.
  const later = "- { sweep: queens, n: 1..5 }\n".repeat(300);
  writeFileSync(plan, `- budget: { until: 10m }\n- { sweep: cram, rows: 9, cols: 9 }\n${later}`);
  const [stop, ended] = [new AbortController(), []];
  const onRunEnd = ({ title }) => ended.push(title) && stop.abort();
  const { runs } = await sweepPlan(plan, { db, threads: 1, signal: stop.signal, onRunEnd });
  expect(ended[0]).toBe("sweep queens --n 1..5");
  expect(runs[0].state).toBe("expired");
  expect((await table("queens", {}, { db })).map(({ grundy }) => grundy)).toEqual([1, 1, 2, 1, 3]);
});
