// Oracle: the plain solver, nauty-geng's lists of graphs, and Cram values by Schneider (2009).

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMANDS } from "../../cli/commands/index.js";
import { families } from "../../games/families/registry.js";
import { decodeGraph } from "../../games/formats/graph6.js";
import { plainGrundy } from "../../games/solvers/plain.js";
import { query, SWEEP, sabotage } from "../faults/cluster.js";
import { jsonLines, MAIN, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempFolder, tempPath } from "../support/folders.js";
import { run } from "../support/process.js";
import { startRedis } from "../support/redis.js";

const geng = async (order) => (await run("nauty-geng", ["-q", `${order}`])).stdout;

test("solve prints a line for each graph of its input, as given and in order, and stores nothing", async () => {
  const [stdin, cwd] = [await geng(7), tempFolder()];
  const rows = jsonLines(await nimberOutput("solve graph --input - --json --db absent.db", { stdin, cwd }));
  const expected = stdin
    .trim()
    .split("\n")
    .map((graph) => [graph, plainGrundy(decodeGraph(graph))]);
  expect(rows.map((row) => [row.params.graph, row.grundy])).toEqual(expected);
  expect(readdirSync(cwd)).toEqual([]);
});

test("solve gives the fixed fields, and a timeout as a timeout", async () => {
  expect(await nimberOutput("solve cram --rows 3 --cols 6 --json")).toMatch(
    /^\{"family":"cram","params":\{"rows":3,"cols":6\},"grundy":4,"outcome":"N"[,}]/,
  );
  const { code, stdout } = await nimber("solve cram --rows 9 --cols 9 --time-limit 1s --json");
  expect(code).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { params: { rows: 9, cols: 9 }, grundy: null, outcome: null, status: "time-limit" },
  ]);
});

test("threads, and two workers through Redis, give the same table of the graphs on 8 vertices", async () => {
  const [stdin, local, remote, { url }] = [await geng(8), tempPath(), tempPath(), await startRedis()];
  const workers = ["a", "b"].map((name) => startNimber(`worker --redis ${url} --threads 1 --name ${name}`));
  await nimberOutput(`sweep graph --input - --db ${local}`, { stdin });
  for (const worker of workers) await worker.line("is ready");
  await nimberOutput(`sweep graph --input - --db ${remote} --redis ${url}`, { stdin });
  const [first, second] = await Promise.all(
    [local, remote].map((db) => nimberOutput(`table graph --json --db ${db}`)),
  );
  expect(jsonLines(first)).toHaveLength(12_346);
  expect(second === first).toBe(true);
  const makers = query(
    remote,
    "SELECT DISTINCT name FROM positions JOIN workers ON id = worker_id ORDER BY 1",
  );
  expect(makers).toEqual([{ name: "a" }, { name: "b" }]);
  expect(query(remote, "SELECT sum(jobs) AS jobs FROM run_workers")[0].jobs).toBeLessThan(1000);
  expect(jsonLines(await nimberOutput(`sweep graph --order 8 --json --db ${remote}`))).toMatchObject([
    { skipped: 12_346, nodes: 0 },
  ]);
});

test("isomorphic graphs share a row, and bad lines can be passed over", async () => {
  const db = tempPath();
  const { code, stdout, stderr } = await nimber(`sweep graph --input - --skip-bad-lines --json --db ${db}`, {
    stdin: "Bg\nBo\nDh\nBW\nCh\n",
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^skipped .*3/);
  expect(jsonLines(stdout)).toMatchObject([{ state: "done", done: 2 }]);
  expect(query(db, "SELECT sort1, grundy FROM positions")).toEqual([
    { sort1: 3, grundy: 2 },
    { sort1: 4, grundy: 0 },
  ]);
});

test("collect drives detached runs, with their spooled input", async () => {
  const db = tempPath();
  await nimberOutput(`sweep graph --input - --detach --db ${db}`, { stdin: await geng(5) });
  await nimberOutput(`sweep cram --rows 3 --cols 3..8 --detach --db ${db}`);
  expect(query(db, "SELECT * FROM positions")).toEqual([]);
  await nimberOutput(`collect --once --db ${db}`);
  expect(jsonLines(await nimberOutput(`status --json --db ${db}`))).toMatchObject([
    { state: "done", done: 34 },
    { state: "done", done: 6 },
  ]);
  expect(jsonLines(await nimberOutput(`table cram --json --db ${db}`)).map((row) => row.grundy)).toEqual([
    0, 1, 1, 4, 1, 3,
  ]);
});

test("a range of a hundred million positions is under way at once, and stops when told", async () => {
  const db = tempPath();
  const sweep = startNimber(`sweep wythoff --a 1..10000 --b 1..10000 --db ${db}`);
  await sweep.line(/: [1-9][\d,]* of 100,000,000 positions, [\d,]+\/s, .* left$/);
  expect(jsonLines(await nimberOutput(`status --json --db ${db}`))).toMatchObject([
    { state: "running", total: 1e8 },
  ]);
  const { code, stdout, stderr } = await sweep.stop("SIGINT");
  expect([code, stderr.includes("\u001b")]).toEqual([1, false]);
  expect(stdout).toContain("stopped (the same command resumes)");
});

test("a terminal gets a bar with the rate and the time left", async () => {
  const command = `'${process.execPath}' '${MAIN}' ${SWEEP} --threads 1`;
  const openTerminal = "import pty, sys; pty.spawn(['sh', '-c', 'stty cols 120; ' + sys.argv[1]])";
  const { env } = sabotage({ delayMs: 8 });
  const { stdout } = await run("python3", ["-c", openTerminal, command], {
    cwd: tempFolder(),
    env: { ...env, TERM: "xterm" },
  });
  expect(stdout).toMatch(/█+░+ \d+ of 208 positions, \d+\/s, [\d.]+s left/);
});

test("every command's help has examples, and every family if it takes one", async () => {
  for (const { usage, takesFamily } of COMMANDS) {
    const [name] = usage.split(" ");
    const help = await nimberOutput([name, "--help"]);
    expect(help).toMatch(new RegExp(`Examples:\\s+nimber ${name}`));
    const listed = families.filter((family) => help.includes(`\n  ${family.name} `));
    expect(listed.length, name).toBe(takesFamily ? families.length : 0);
  }
});

test("bash completes commands, families and their flags", async () => {
  const script = await nimberOutput("completion", { env: { SHELL: "/bin/bash", ZSH_NAME: undefined } });
  const complete = async (...words) => {
    const session = `nimber() { '${process.execPath}' '${MAIN}' "$@"; }\n${script}
      COMP_WORDS=(nimber "$@"); COMP_CWORD=$#; _nimber_yargs_completions; echo "\${COMPREPLY[*]}"`;
    return (await run("bash", ["-c", session, "-", ...words])).stdout.trim();
  };
  expect(await complete("sw")).toBe("sweep");
  expect(await complete("solve", "c")).toBe("cycle cram chomp caterpillar");
  expect(await complete("solve", "cram", "--r")).toBe("--rows --redis");
});
