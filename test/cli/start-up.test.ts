// What makes a short command start sooner: stored bytecode, and a search on the command's own thread.
// Oracle: Cram 3x6 = 4 (M. Schneider, 2009) and 5x8 = 1 (Lemoine and Viennot). Cram 9x9 is out of reach.
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { bytecodeFile, compileChunk } from "../../cli/chunks.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { ROOT, tempFolder } from "../support/folders.js";
import { eventually, run } from "../support/process.js";

const chunksIn = (folder) =>
  readdirSync(folder)
    .filter((name) => /^main.*\.cjs$/.test(name))
    .map((name) => join(folder, name));

/** Returns once the process has used half a second of processor time, which only its search takes. */
function searching({ child }) {
  return eventually(() => Number(readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ")[13]) >= 50);
}

test("V8 accepts the bytecode of every file of the command", () => {
  const chunks = chunksIn(join(ROOT, "dist/bundle"));
  expect(chunks.length).toBeGreaterThan(1);
  const isRejected = (file) => compileChunk(file, readFileSync(bytecodeFile(file))).cachedDataRejected;
  expect(chunks.filter(isRejected)).toEqual([]);
});

test.each([
  ["cut short", (file) => truncateSync(file, 100)],
  ["missing", rmSync],
])("the command runs from source when its bytecode is %s", async (_, damage) => {
  const copy = tempFolder();
  for (const part of ["package.json", "dist"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  for (const file of chunksIn(join(copy, "dist/bundle"))) damage(bytecodeFile(file));
  const args = "solve cram --rows 3 --cols 6 --json".split(" ");
  const { stdout } = await run(process.execPath, [join(copy, "dist/bundle/nimber.cjs"), ...args]);
  expect(jsonLines(stdout)).toMatchObject([{ grundy: 4 }]);
});

test("the command's own thread is one solver of a team", async () => {
  const rows = jsonLines(await nimberOutput("solve cram --rows 5 --cols 8 --threads 2 --json"));
  expect(rows).toMatchObject([{ grundy: 1 }]);
});

test("a search on the command's own thread stops at its time limit, and at Ctrl-C", async () => {
  const position = "solve cram --rows 9 --cols 9 --threads 1 --json";
  const limited = await nimber(`${position} --time-limit 1s`);
  expect(limited.code).toBe(1);
  expect(jsonLines(limited.stdout)).toMatchObject([{ grundy: null, status: "time-limit" }]);

  const endless = startNimber(position);
  await searching(endless);
  expect(await endless.stop("SIGINT")).toMatchObject({ code: 1, stdout: "" });
});

test("time spent suspended does not count against its limit", async () => {
  const solve = startNimber("solve cram --rows 9 --cols 9 --threads 1 --time-limit 2s --json");
  await searching(solve);
  solve.signal("SIGSTOP");
  await sleep(5000);
  solve.signal("SIGCONT");
  const [{ status, seconds }] = jsonLines((await solve.exited).stdout);
  expect(status).toBe("time-limit");
  expect(seconds).toBeLessThan(5);
});
