// Oracle: OEIS A344227 (queens), OEIS A002187 (.07 has period 34), and counts made by hand.
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { preparePlan } from "../../app/runs/plan.js";
import { jsonLines, nimber, nimberOutput } from "../support/cli.js";
import { ROOT, tempFolder, tempPath } from "../support/folders.js";

function planFile(text, name = "plan.yaml") {
  const path = tempPath(name);
  writeFileSync(path, text);
  return path;
}

const PLAN = `
- budget: { time-limit: 30s }
- sweep: queens
  n: [1..3, 5]
- { family: graph, input: graphs.g6, time-limit: 1m }
- { period: octal, code: .070, limit: 500 }
- { verify: [lemma-2], bound: order=4 }
- table: queens
- report: site
`;

test("a plan is counted, run and shown, and then has nothing left to do", async () => {
  const [path, cwd] = [planFile(PLAN), tempFolder()];
  writeFileSync(join(dirname(path), "graphs.g6"), "Bg\nCh\n");
  const count = async () =>
    jsonLines(await nimberOutput(`sweep --plan ${path} --dry-run --json`, { cwd })).map((it) => [
      it.total,
      it.stored,
    ]);
  expect(await count()).toEqual([
    [4, 0],
    [2, 0],
    [500, 0],
    [1, 0],
  ]);
  expect(existsSync(join(cwd, "nimber.db"))).toBe(false);

  const lines = jsonLines(await nimberOutput(`sweep --plan ${path} --json`, { cwd }));
  expect(lines.slice(0, 4).map((run) => [run.state, run.budget.timeLimitMs])).toEqual([
    ["done", 3e4],
    ["done", 6e4],
    ["done", 3e4],
    ["done", 3e4],
  ]);
  expect(lines.slice(4, 8).map((row) => row.grundy)).toEqual([1, 1, 2, 3]);
  expect(lines[8]).toMatchObject({ claim: "lemma-2", verdict: "holds" });
  expect(existsSync(join(cwd, "site/index.html"))).toBe(true);
  expect(await nimberOutput("period octal --code .07 --json", { cwd })).toContain('"period":34');
  expect(await count()).toEqual([
    [4, 4],
    [2, 2],
    [500, 500],
    [1, 1],
  ]);
});

test("JSON is a plan too, however it was saved, and the caller's budget wins", async () => {
  const json = '[\r\n\t{"sweep": "queens", "n": 4, "time-limit": "1h", "cache": false}\r\n]';
  for (const bytes of [json, `\ufeff${json}`, Buffer.from(`\ufeff${json}`, "utf16le")]) {
    const { requests } = await preparePlan(planFile(bytes, "plan.json"), { db: tempPath(), timeLimit: 2 });
    expect(requests).toMatchObject([
      { title: "sweep queens --n 4", budget: { timeLimitMs: 2000, noCache: true } },
    ]);
  }
});

test.each([
  ["sweep: queens", "1:1: a plan is a list"],
  [
    "- sweep: queens\n  n: 3\n- sweep: cram\n  rows: 3\n  cols: 5..2",
    "5:3: cols: the range 5..2 runs backwards",
  ],
  ["- { sweep: queens, n: 3, m: 4 }", "1:26: m: queens takes only --n"],
  ["- sweep: chess", '1:3: unknown family "chess"'],
  ["- n: 3", "1:3: this step has none of"],
  ["- sweep: queens\n  n:", "2:3: n needs a value"],
  ["- sweep: queens\n  n: 3\n  n: 4", "3:3: Map keys must be unique"],
  ["- budget:\n    time-limit: soon", '2:5: time-limit: "soon" is not a length of time'],
  ["- budget: { threads: 2 }", "1:13: threads: not a key of a budget step"],
  ["- verify: lemma-99", "1:3: .*lemma-99"],
  ["- [", "1:4: "],
])("%j is refused with its place", async (text, message) => {
  await expect(preparePlan(planFile(text), { db: tempPath() })).rejects.toThrow(
    new RegExp(`plan\\.yaml:${message}`),
  );
});

test("a fault in a late step stores nothing", async () => {
  const db = tempPath();
  expect(
    (
      await nimber(
        `sweep --plan ${planFile("- { sweep: queens, n: 3 }\n- { sweep: queens, n: 0 }")} --db ${db}`,
      )
    ).code,
  ).toBe(2);
  expect(existsSync(db)).toBe(false);
});

test.each(["start", "overnight"])("the %s plan is valid", async (name) => {
  const { requests, outputs } = await preparePlan(join(ROOT, `plans/${name}.yaml`), { db: tempPath() });
  expect(new Set(requests.map(({ kind }) => kind))).toEqual(new Set(["positions", "sequence", "claim"]));
  expect(outputs.at(-1)).toEqual({ kind: "report", out: "out/report" });
});

test("the plan for the open boards is valid, and ends on them", async () => {
  const { requests } = await preparePlan(join(ROOT, "plans/open-boards.yaml"), { db: tempPath() });
  expect(requests.map(({ title }) => title)).toEqual([
    expect.stringMatching(/rows 5 .*13$/),
    expect.stringMatching(/rows 6 .*11$/),
  ]);
});
