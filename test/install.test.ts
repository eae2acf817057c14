// Installs the package into an empty folder, as a user would, from the registry's packages.
// Oracle: Cram 3x3 to 3x6 are 0, 1, 1, 4 (M. Schneider, 2009); Wythoff's table is OEIS A004481.
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { jsonLines } from "./support/cli.js";
import { ROOT, tempFolder } from "./support/folders.js";
import { type ProcessOptions, Running, run } from "./support/process.js";
import { startRedis } from "./support/redis.js";

const SQLITE = join(ROOT, "node_modules/better-sqlite3");
const TIMEOUT_MS = 600_000;

/** Leaves out what `npm test` tells its children about this checkout. */
const env: Record<string, string | undefined> = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD$/.test(name))
    .map((name) => [name, undefined]),
);

async function output(command: string, args: string | string[], cwd: string, more: ProcessOptions = {}) {
  const { code, stdout, stderr } = await run(command, Array.isArray(args) ? args : args.split(" "), {
    cwd,
    env,
    ...more,
  });
  expect(code, `${command} ${args}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

// Without a prebuilt binary to download, better-sqlite3 compiles for over a minute, three times in this file.
// Its installer looks in a folder of prebuilds first, so it is offered the binary that this checkout has.
// Every install script still runs; if npm picks another version, the name does not match and it compiles.
beforeAll(async () => {
  const prebuilds = tempFolder();
  const { version } = JSON.parse(readFileSync(join(SQLITE, "package.json"), "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await output("tar", ["-czf", join(prebuilds, name), "build/Release/better_sqlite3.node"], SQLITE);
  env.npm_config_better_sqlite3_local_prebuilds = prebuilds;
  env.npm_config_prefer_offline = "true";
});

/** A copy of the sources as they are now, committed or not. Nothing in it is built. */
async function sources() {
  const folder = tempFolder();
  const files = await output("git", "ls-files -z --cached --others --exclude-standard", ROOT);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

/** Packing builds, so it is done in a copy: other tests are running this checkout's build. */
async function tarball() {
  const folder = await sources();
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  // Being newer than the copied sources, the kernels are not compiled again. The git URL compiles them.
  cpSync(join(ROOT, "dist/kernel"), join(folder, "dist/kernel"), { recursive: true });
  return join(folder, (await output("npm", "pack --silent", folder)).trim());
}

async function gitUrl() {
  const folder = await sources();
  const identity = "-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false";
  for (const args of ["init -q", "add -A", `${identity} commit -q -m sources`])
    await output("git", args, folder);
  return `git+${pathToFileURL(folder)}`;
}

const PROGRAM = `
import { defaultContext, integer, ruleGame, solve } from "nimber";

const [row] = await solve("cram", { rows: 3, cols: 6 });
const value: number | null = row.grundy;
// @ts-expect-error: this would pass if the package's types were lost
const wrong: string = row.grundy;
const game = ruleGame({
  name: "take-one",
  params: { n: integer(0, 9) },
  start: ({ n }) => n,
  options: (n) => (n > 0 ? [n - 1] : []),
});
console.log(value, (await game.solve({ n: 3 }, defaultContext())).grundy);
`;

test.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])(
  "installed from %s, it sweeps on threads and through Redis, and imports with types",
  async (_, source) => {
    const cwd = join(tempFolder(), "a project");
    mkdirSync(cwd);
    await output("npm", ["install", await source()], cwd);
    expect(existsSync(join(cwd, "node_modules/assemblyscript"))).toBe(false);
    const nimber = (args: string) => output("npx", `--no nimber ${args}`, cwd);
    const values = async (db: string) =>
      jsonLines(await nimber(`table cram --db ${db} --format jsonl`)).map((row) => row.grundy);

    await nimber("sweep cram --rows 3 --cols 3..6 --db threads.db");
    expect(await values("threads.db")).toEqual([0, 1, 1, 4]);
    await nimber("report --db threads.db --out report");

    const { url } = await startRedis();
    const gameFile = "--game-file node_modules/nimber/examples/queen.mjs";
    const worker = () =>
      new Running(
        join(cwd, "node_modules/.bin/nimber"),
        `worker --redis ${url} --threads 1 ${gameFile}`.split(" "),
        { cwd },
      );
    await Promise.all([worker(), worker()].map((each) => each.line("is ready")));
    await nimber(`sweep cram --rows 3 --cols 3..6 --db redis.db --redis ${url}`);
    expect(await values("redis.db")).toEqual([0, 1, 1, 4]);

    await nimber(`sweep queen --x 0..30 --y 0..30 ${gameFile} --redis ${url}`);
    expect(await nimber("table queen --x 3 --y 4..6 --format bfile")).toBe("4 2\n5 0\n6 1\n");
    await nimber("report --out report");
    await nimber("publish --out dataset");
    expect(
      ["report/family-queen.html", "dataset/data/queen.parquet"].filter(
        (file) => !existsSync(join(cwd, file)),
      ),
    ).toEqual([]);

    writeFileSync(join(cwd, "main.mts"), PROGRAM);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    await output(
      process.execPath,
      [tsc, "--strict", "--module", "nodenext", "--target", "es2023", "main.mts"],
      cwd,
    );
    expect(await output(process.execPath, "main.mjs", cwd)).toBe("4 1\n");
  },
  TIMEOUT_MS,
);
