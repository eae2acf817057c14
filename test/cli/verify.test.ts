// Oracle: counterexamples worked out from the rules and named through nauty, and counts of graphs (OEIS A000088).
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listVerdicts } from "../../store/claims/verdicts.js";
import { listRuns } from "../../store/runs/runs.js";
import { withStore } from "../../store/store.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { ROOT, tempFolder } from "../support/folders.js";
import { eventually, run } from "../support/process.js";
import { startRedis } from "../support/redis.js";

const verdicts = async (args, cwd) =>
  jsonLines(await nimberOutput(`verify --json --threads 2 ${args}`, { cwd }));
const stored = (cwd, read) => withStore(join(cwd, "nimber.db"), "read", read);
const lastRun = async (cwd) => (await stored(cwd, listRuns)).at(-1);
const byNauty = async (graph6) => (await run("nauty-labelg", ["-q"], { stdin: `${graph6}\n` })).stdout;

/** A claim about the numbers 1 to n, in ten batches a size. */
function claimFile(fields, cwd = tempFolder()) {
  const source = `export default ({ between, cyclePower }) => ({
    id: "mine", statement: "mine", bounds: { tens: 3 }, batch: 1, range: ({ tens }) => "to " + 10 * tens,
    sizes: ({ tens }) => between(0, tens - 1),
    cases: (ten) => [...between(1, 10)].map((unit) => ({ n: 10 * ten + unit })),
    ${fields} });`;
  writeFileSync(join(cwd, "mine.mjs"), source);
  return cwd;
}
const MINE = "--claim-file mine.mjs";
const sleeping = (ms) => `await new Promise((wake) => setTimeout(wake, ${ms}))`;

test("a quick run refutes four claims by their smallest cases, and no other", async () => {
  const cwd = tempFolder();
  const all = await verdicts("--depth quick --bound lemma-1.product=24", cwd);
  const refuted = Object.fromEntries(
    all.filter(({ verdict }) => verdict !== "holds").map((it) => [it.claim, it]),
  );
  expect([all.length, Object.keys(refuted)]).toEqual([
    16,
    ["wythoff-move-graph", "lemma-1", "figure-9", "theorem-3"],
  ]);
  expect(refuted["wythoff-move-graph"]).toMatchObject({
    counterexample: { a: 3, b: 2 },
    observed: { byRules: 5, onMoveGraph: 4 },
  });
  expect(refuted["theorem-3"]).toMatchObject({ verdict: "refuted", counterexample: { n: 3, k: 1 } });
  expect(refuted["figure-9"]).toMatchObject({
    counterexample: { n: 5, firstIndex: 1 },
    restricted: { "numbered from 0": { counterexample: { n: 7 }, observed: { withTriminoes: 3, octal: 1 } } },
  });
  const { counterexample, restricted } = refuted["lemma-1"];
  // A double star beside an isolated vertex, times a path of three.
  expect(await byNauty(counterexample.g1)).toBe(await byNauty("F?B@g"));
  expect(await byNauty(counterexample.g2)).toBe(await byNauty("Bg"));
  expect(await byNauty(restricted.connected.counterexample.g1)).toBe(await byNauty("G?ABCs"));
  expect(await stored(cwd, listVerdicts)).toEqual(all.toSorted((a, b) => (a.claim < b.claim ? -1 : 1)));
});

test("a deeper run goes on from the last, and a shallower one does not hide it", async () => {
  const cwd = tempFolder();
  await verdicts("lemma-3 --bound order=4", cwd);
  expect(await verdicts("lemma-3 --bound order=6", cwd)).toMatchObject([{ verdict: "holds", cases: 208 }]);
  expect(await lastRun(cwd)).toMatchObject({ done: 208, skipped: 18 });
  expect(await nimberOutput("verify lemma-3 --bound order=3", { cwd })).toMatch(
    /holds\n.*cycles and a forest.\n.*1 to 3 vertices\n {2}cases: 7\n/,
  );
  expect(await stored(cwd, listVerdicts)).toMatchObject([{ cases: 208 }]);
});

test("a claim whose premise no case met is not said to hold", async () => {
  expect(await verdicts("theorem-1 --bound order=1", tempFolder())).toMatchObject([
    { verdict: "vacuous", cases: 0 },
  ]);
});

describe("a claim file", () => {
  test("from the manual gives the result shown there", async () => {
    const cwd = tempFolder();
    const [, source, args, output] = /```js\n(.*?)```.*?\$ nimber (.*?)\n(.*?)```/s.exec(
      readFileSync(join(ROOT, "docs/claims.md"), "utf8"),
    );
    writeFileSync(join(cwd, "triangle-free.mjs"), source);
    expect(await nimberOutput(args, { cwd })).toBe(output);
  });

  test("gets its smallest counterexample even when a larger one is found first", async () => {
    const cwd = claimFile(`async check({ n }) { if (n === 4) ${sleeping(700)}; return n < 4; }`);
    expect(await verdicts(MINE, cwd)).toMatchObject([{ counterexample: { n: 4 }, cases: 4 }]);
    expect(await verdicts(MINE, cwd)).toMatchObject([{ counterexample: { n: 4 }, cases: 4 }]);
  });

  test("with a counterexample of 85 vertices says so at once, and confirms it", async () => {
    const cwd = tempFolder();
    const source = `export default ({ between, path }) => ({
      id: "paths", statement: "Every path has a value below 9.", bounds: { n: 100 }, range: ({ n }) => "to " + n,
      sizes: ({ n }) => between(1, n), cases: (n) => [{ n }],
      async check({ n }, { grundy }) { const value = await grundy(path(n)); return { holds: value < 9, value }; } });`;
    writeFileSync(join(cwd, "mine.mjs"), source);
    const { code, stdout, stderr } = await nimber(`verify ${MINE} --json`, { cwd });
    expect(stderr).toContain('paths: a case fails, and is being confirmed: {"n":85} gives {"value":9}');
    expect([code, ...jsonLines(stdout)]).toMatchObject([
      0,
      { verdict: "refuted", cases: 85, counterexample: { n: 85 }, observed: { value: 9 } },
    ]);
  });

  test.each([
    ["does not see", "n < 3 || globalThis.seen++ > 0", "disagree"],
    ["cannot decide", "n < 3 || (globalThis.seen++ > 0 && n.no.such)", "undefined"],
  ])("with a failure that the second look %s is incomplete, and stays so", async (_, check, reason) => {
    const cwd = claimFile(
      `bounds: { tens: 1 }, batch: 10, check: ({ n }) => (globalThis.seen ??= 0, ${check})`,
    );
    for (const _again of [false, true]) {
      const { code, stdout } = await nimber(`verify ${MINE} --json --threads 1`, { cwd });
      expect([code, ...jsonLines(stdout)]).toMatchObject([
        1,
        {
          verdict: "incomplete",
          cases: 2,
          reason: expect.stringMatching(`could not be confirmed: .*${reason}`),
        },
      ]);
    }
  });

  test("resumes in the middle of a size after kill -9", async () => {
    const cwd = claimFile(
      `async check({ n }) { while (n > 14 && process.env.STALL) ${sleeping(50)}; return true; }`,
    );
    const first = startNimber(`verify ${MINE} --threads 1`, { cwd, env: { STALL: "1" } });
    const batches = (store) => store.sql("SELECT * FROM claim_batches").all().length;
    await eventually(async () => (await stored(cwd, batches).catch(() => 0)) === 14, "14 stored batches");
    await first.stop("SIGKILL");
    expect(await verdicts(MINE, cwd)).toMatchObject([{ verdict: "holds", cases: 30 }]);
    expect(await lastRun(cwd)).toMatchObject({ done: 30, skipped: 14 });
  });

  test("is checked afresh when it, or a file that it imports, is edited", async () => {
    const cwd = claimFile(`check: async ({ n }) => n < (await import("./limit.mjs")).default`);
    writeFileSync(join(cwd, "limit.mjs"), "export default 20;");
    expect(await verdicts(MINE, cwd)).toMatchObject([{ counterexample: { n: 20 } }]);
    writeFileSync(join(cwd, "limit.mjs"), "export default 5;");
    expect(await verdicts(MINE, cwd)).toMatchObject([{ counterexample: { n: 5 } }]);
    expect(await verdicts(MINE, claimFile("check: () => true", cwd))).toMatchObject([{ verdict: "holds" }]);
    expect(await stored(cwd, listVerdicts)).toMatchObject([{ verdict: "holds" }]);
  });

  test.each([
    ["never ends", "check({ n }) { while (n === 3); return true; }"],
    ["ends its thread", "check: ({ n }) => n < 3 || process.exit()"],
    ["throws", "check: ({ n }) => n < 3 || n.no.such"],
  ])("with a case that %s is incomplete, with exit 1", async (_, fields) => {
    const { code, stdout } = await nimber(`verify ${MINE} --json --time-limit 300ms`, {
      cwd: claimFile(fields),
    });
    expect([code, ...jsonLines(stdout)]).toMatchObject([
      1,
      { verdict: "incomplete", cases: 2, reason: expect.stringContaining('{"n":3}') },
    ]);
  });

  test("that waits for ever as it loads ends the command, with exit 1", async () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "mine.mjs"), "await new Promise(() => {});");
    const { code, stderr } = await nimber(`verify ${MINE}`, { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining("left waiting")]);
  });

  test.each([
    ["check: () => {", "mine.mjs: Unexpected"],
    ["check: true", "mine.mjs: check: expected a function"],
    ["check: () => true, premiss: () => true", '"premiss"'],
    ['check: () => true, id: "lemma-1"', "one of the paper's claims"],
    ["check: () => true, cases: () => [7]", "claim mine: cases(0): a case must be an object"],
    ["check: () => true, sizes: () => [1, 1]", "claim mine: sizes(): each size needs its own JSON"],
  ])("with `%s` is refused", async (fields, message) => {
    const { code, stdout, stderr } = await nimber(`verify ${MINE}`, { cwd: claimFile(fields) });
    expect([code, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
  });
});

test("through Redis the verdicts are the same, and a worker runs only the claim files that it was started with", async () => {
  const { url } = await startRedis();
  const cwd = claimFile(
    "check: async ({ n }, { grundy }) => n < 3 || (await grundy(cyclePower(n, 1))) === n % 2",
  );
  const plain = startNimber(`worker --redis ${url} --threads 1`, { cwd });
  const paper = "theorem-2 figure-9 --depth quick";
  expect(await verdicts(`${paper} --redis ${url}`, cwd)).toEqual(await verdicts(paper, tempFolder()));
  const refused = await nimber(`verify ${MINE} --redis ${url}`, { cwd });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("same --claim-file")]);
  await plain.stop();

  const elsewhere = tempFolder();
  writeFileSync(join(elsewhere, "copy.mjs"), readFileSync(join(cwd, "mine.mjs")));
  startNimber(`worker --redis ${url} --threads 1 --claim-file copy.mjs`, { cwd: elsewhere });
  expect(await verdicts(`${MINE} --redis ${url}`, cwd)).toMatchObject([{ counterexample: { n: 5 } }]);
});

test.each([
  ["lemma-9", 'no claim is called "lemma-9"'],
  ["--depth deep", "--depth"],
  ["--bound order", "--bound"],
  ["lemma-2 --bound n=5", "no such bound; they have order"],
  ["lemma-2 --bound order=30", "the most is 10"],
  ["--claim-file absent.mjs", "absent.mjs: no such file"],
])("verify %s is bad usage, and makes no database", async (args, message) => {
  const cwd = tempFolder();
  const { code, stderr } = await nimber(`verify ${args}`, { cwd });
  expect([code, stderr, existsSync(join(cwd, "nimber.db"))]).toEqual([
    2,
    expect.stringContaining(message),
    false,
  ]);
});
