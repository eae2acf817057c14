// The benchmark must be able to fail. Peers here are shell commands whose answers and delays are known.
// Oracle: Cram 3x6 is 4 (M. Schneider, 2009). No speed is asserted.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inTurns } from "../../bench/measure.js";
import { checkAnswer, medianOf } from "../../bench/result.js";
import { againstPeers } from "../../bench/targets.js";
import { jsonLines } from "../support/cli.js";
import { ROOT, tempPath } from "../support/folders.js";
import { run } from "../support/process.js";

const bench = (...args: string[]) => run(process.execPath, [join(ROOT, "dist/bench/main.js"), ...args]);
const ROW = ["cram", "--small", "--row", "3x6"];

test("a row is measured beside its peers, and a peer stopped at the cap is shown as over it", async () => {
  const out = tempPath("results");
  const peers = ["--peer", "cram:sum=echo $(({cols} - {rows} + 1))", "--peer", "cram:slow=sleep 100 | cat"];
  const { code, stdout } = await bench(...ROW, ...peers, "--peer-cap", "1", "--out", out);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\| cram 3x6 \| 4 \| reference, sum \|.*slow over 1 s/);
  expect(readFileSync(`${out}.md`, "utf8")).toBe(stdout);
  const row = jsonLines(readFileSync(`${out}.jsonl`, "utf8")).find((line) => line.row === "cram 3x6");
  for (const figure of ["wall", "cpu", "nodes", "peakMiB"]) expect(row[figure]).toBeGreaterThan(0);
});

test.each([
  ["disagrees", "echo 5", "**WRONG**: peer has 5"],
  ["fails", "echo 4; exit 3", "peer gave no answer (exit 3)"],
])("a peer that %s fails the run", async (_, command, message) => {
  const { code, stdout } = await bench(...ROW, "--peer", `cram=${command}`);
  expect(code).toBe(1);
  expect(stdout).toContain(message);
});

test.each([["nothing"], ["--peer", "igs"], ["--row", "99x99"], ["--cap", "soon"]])(
  "%s is refused",
  async (...args) => {
    expect(await bench(...args)).toMatchObject({ code: 2, stdout: "" });
  },
);

test("a race is judged against the fastest peer, and a capped peer cannot make us lose", () => {
  const result = (wall: number, ...peers: [number, string | null][]) => ({
    wall,
    peers: peers.map(([wall, answer]) => ({ wall, answer })),
  });
  const judge = (by, ...results) => againstPeers({ text: "", factor: 2, by }, []).judge(results);
  expect(judge("geometric mean", result(1, [1, "0"], [50, "0"]), result(1, [9, "0"]))).toEqual({
    measured: "3×",
    met: true,
  });
  expect(judge("least", result(1, [1, "0"]), result(1, [9, "0"]))).toEqual({ measured: "1×", met: false });
  expect(judge("least", result(10, [10, null]))).toEqual({ measured: "over 1×", met: null });
  expect(judge("least", result(1))).toMatchObject({ met: null });
});

test("repeated runs take turns, a long one runs once, and runs that differ are a disagreement", async () => {
  const order = [];
  const contestant = (name, walls) => async () => {
    order.push(name);
    return { wall: walls.shift() };
  };
  const runs = await inTurns(
    3,
    [contestant("a", [3, 1, 2]), contestant("b", [50]), contestant("c", [1, 1, 1])],
    10,
  );
  expect(order.join("")).toBe("abcacac");
  expect(runs.map((own) => medianOf(own).wall)).toEqual([2, 50, 1]);
  const answers = ["4", "4", "5"].map((answer) => ({ answer }));
  expect(checkAnswer(medianOf(answers)).differ).toEqual(["another run has 5"]);
});
