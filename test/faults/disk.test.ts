// A disk that is full, by a limit on the size of files, and one that is read-only, to a user other than root.
// Oracle: what SQL finds in the store; Cram 3x3 to 3x6 are 0, 1, 1, 4 (M. Schneider, 2009).
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { afterwards } from "../support/clean-up.js";
import { jsonLines, MAIN, nimberOutput, startNimber } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";
import { eventually, Running, run } from "../support/process.js";
import { query, storedRows } from "./cluster.js";

const SWEEP = "sweep cram --rows 3 --cols 3..6 --threads 1";

async function sweptFolder() {
  const cwd = tempFolder();
  await nimberOutput(SWEEP, { cwd });
  query(join(cwd, "nimber.db"), `VACUUM INTO '${join(cwd, "copy.db")}'`);
  return cwd;
}

const withRoom = (kibibytes, args, cwd) =>
  run("bash", ["-c", `ulimit -f ${kibibytes}; exec "$@"`, "-", process.execPath, MAIN, ...args.split(" ")], {
    cwd,
  });

test.each([
  ["report --out out --db copy.db", 0, /out\/family-cram\.html: cannot be written/],
  ["publish --out out --db copy.db", 0, /out\/regenerate\.sh: cannot be written/],
  ["publish --out out --db copy.db", 16, /out\/.*values\.sqlite: /],
  ["certify cram --rows 2 --cols 3 --out out", 0, /out: cannot be written/],
])("%s with room for %i KiB names the file, and works once there is more", async (args, room, message) => {
  const cwd = await sweptFolder();
  expect(await withRoom(room, args, cwd)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  await nimberOutput(args, { cwd });
});

test("a full disk leaves an earlier report whole, and an empty page is no stranger's", async () => {
  const cwd = await sweptFolder();
  mkdirSync(join(cwd, "out"));
  writeFileSync(join(cwd, "out/family-cram.html"), "");
  await nimberOutput("report --out out", { cwd });
  const pages = () =>
    readdirSync(join(cwd, "out")).map((file) => readFileSync(join(cwd, "out", file), "utf8"));
  const before = pages();
  expect((await withRoom(1, "report --out out --db copy.db", cwd)).code).toBe(1);
  expect(pages()).toEqual(before);
});

test("after a sweep has filled the disk, status counts just what is stored", async () => {
  const cwd = tempFolder();
  const full = await withRoom(700, "sweep wythoff --a 0..200 --b 0..200 --threads 1", cwd);
  expect(full).toMatchObject({ code: 1, stderr: expect.stringContaining("nimber.db") });
  const done = storedRows(join(cwd, "nimber.db"));
  expect(done).toBeGreaterThan(0);
  expect(jsonLines(await nimberOutput("status --json", { cwd }))).toMatchObject([{ done, state: "stopped" }]);
});

test("a killed run is shown as stopped, even while nobody has waited for its process", async () => {
  const cwd = tempFolder();
  const sweep = [process.execPath, MAIN, ..."sweep cram --rows 9 --cols 9 --threads 1".split(" ")];
  const parent = new Running(
    "bash",
    ["-c", '"$@" >/dev/null 2>&1 & echo $!; exec sleep 600', "-", ...sweep],
    { cwd },
  );
  const pid = Number(await parent.line(/^\d+$/));
  afterwards(() => existsSync(`/proc/${pid}`) && process.kill(pid, "SIGKILL"));
  const state = async () => jsonLines((await startNimber("status --json", { cwd }).exited).stdout)[0]?.state;
  await eventually(async () => (await state()) === "running");
  process.kill(pid, "SIGKILL");
  await eventually(() => /State:\s*Z/.test(readFileSync(`/proc/${pid}/status`, "utf8")));
  query(join(cwd, "nimber.db"), "UPDATE lease SET expires_at = 9e15");
  expect(await state()).toBe("stopped");
  await nimberOutput("report --out out", { cwd });
  expect(readFileSync(join(cwd, "out/runs.html"), "utf8")).toContain("badge stopped");
});

/** Root may write anything. It keeps only the right to read, since the checkout may lie in its home. */
const UNPRIVILEGED =
  process.getuid() === 0
    ? "setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps +dac_read_search --ambient-caps +dac_read_search".split(
        " ",
      )
    : ["env"];
const asUser = (args, cwd) =>
  run(UNPRIVILEGED[0], [...UNPRIVILEGED.slice(1), process.execPath, MAIN, ...args.split(" ")], { cwd });

test.each([
  ["a read-only folder", 0o555, "nimber.db"],
  ["a folder that may be written", 0o777, "nimber.db"],
  ["a read-only folder, as a backup", 0o555, "copy.db"],
])("a read-only store in %s is read, and nothing is left beside it", async (_, mode, name) => {
  const [archive, cwd] = [await sweptFolder(), tempFolder()];
  const db = join(archive, name);
  chmodSync(db, 0o444);
  chmodSync(archive, mode);
  chmodSync(cwd, 0o777);
  afterwards(() => chmodSync(archive, 0o700));
  const { stdout } = await asUser(`table cram --json --db ${db}`, cwd);
  expect(jsonLines(stdout).map(({ grundy }) => grundy)).toEqual([0, 1, 1, 4]);
  for (const command of ["status", "report --out report", "publish --out data"])
    expect(await asUser(`${command} --db ${db}`, cwd), command).toMatchObject({ code: 0 });
  expect(await asUser(`${SWEEP} --db ${db}`, cwd)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is read-only"),
  });
  expect(readdirSync(archive)).toEqual(["copy.db", "nimber.db"]);
});

test("a reader who may not write sees what another's open sweep has stored", async () => {
  const cwd = await sweptFolder();
  const writer = new Database(join(cwd, "nimber.db"));
  afterwards(() => writer.close());
  writer.exec("DELETE FROM positions WHERE sort2 = 3");
  for (const file of readdirSync(cwd)) chmodSync(join(cwd, file), 0o444);
  chmodSync(cwd, 0o755);
  expect(jsonLines((await asUser("table cram --json", cwd)).stdout).map(({ grundy }) => grundy)).toEqual([
    1, 1, 4,
  ]);
});
