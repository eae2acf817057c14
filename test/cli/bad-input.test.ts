// Oracle: the contract for bad input: one line that names the cause and the place, exit 2, and no change to the store.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { query } from "../faults/cluster.js";
import { nimber, nimberOutput } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";
import { freePort } from "../support/redis.js";

let cwd = "";
const contents = () =>
  Object.fromEntries(readdirSync(cwd).map((file) => [file, readFileSync(join(cwd, file), "latin1")]));

beforeAll(async () => {
  cwd = tempFolder();
  await nimberOutput("sweep nim --heaps 1,2", { cwd });
  await nimberOutput("sweep nim --heaps 1,2 --db newer.db", { cwd });
  query(join(cwd, "newer.db"), "PRAGMA user_version = 9999");
  writeFileSync(join(cwd, "bad.g6"), "Bg\nCh\nDh\nDhC\n");
  writeFileSync(join(cwd, "cycle.txt"), "a b\nb c\nc a\n");
});

async function expectRefusal(args, message) {
  const before = contents();
  const { code, stdout, stderr } = await nimber(args, { cwd });
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^nimber: [^\n]*\n$/);
  expect(stderr).toMatch(message);
  expect(contents()).toEqual(before);
}

test.each([
  ["", /name a command/],
  ["sovle", /sovle/],
  ["sweep checkers --n 3", /unknown family "checkers"/],
  ["sweep cram --rows 3 --cols 3 --colour red", /colour/],
  ["sweep cram --rows 3 --cols 3 --n 4", /--n: cram takes only --rows, --cols/],
  ["sweep cram --rows 3 --cols", /--cols: needs a value/],
  ["sweep cram 3", /unexpected "3"/],
  ["solve path --n 3 --family grid", /--family: path takes only/],
  ["solve path --n 3 --moevs", /--moevs: path takes only/],
  ["status --colour", /colour/],
  ["check -- missing.proof", /missing\.proof: cannot be read/],
  ["solve", /solve needs <family>/],
  ["sweep nim --heaps 3 --retry=yes", /--retry=yes: this flag takes no value/],
  ["sweep cram --rows 3", /cram needs --cols/],
  ["sweep cram --rows 0 --cols 3", /--rows: 0 is too small/],
  ["sweep cram --rows -1 --cols 3", /--rows: -1 is too small/],
  ["sweep cram --rows 5..2 --cols 3 --db new.db", /--rows: the range 5..2 runs backwards/],
  ["sweep cram --rows 1.5 --cols 3", /--rows: "1.5" is not a whole number/],
  ["sweep cram --rows 2 --rows 3 --cols 3", /--rows: given more than once/],
  ["sweep cram --rows 2..900 --cols 2..900", /vertices/],
  ["sweep path --n 99999999999999999999", /--n: 99999999999999999999 is too large/],
  ["sweep chomp --shape 3,1 --rows 2", /not a mix/],
  ["sweep superset --n 2 --k 3", /no such position/],
  ["sweep octal --code .18 --n 5", /--code: .*"8"/],
  ["sweep graph --input bad.g6", /bad\.g6(:| line )3/],
  ["sweep graph --input missing.g6 --db new.db", /missing\.g6/],
  ["sweep poset --input cycle.txt", /cycle\.txt.*cycle/],
  ["sweep nim --heaps 3 --db bad.g6", /bad\.g6: not a nimber database/],
  ["sweep nim --heaps 3 --db newer.db", /newer\.db: written by a newer nimber/],
  ["sweep nim --heaps 3 --db no/such/folder.db", /no\/such\/folder\.db/],
  ["status --db missing.db", /missing\.db: no such database/],
  ["sweep nim --heaps 3 --threads 0", /--threads/],
  ["sweep nim --heaps 3 --memory 1M", /--memory: too little/],
  ["sweep nim --heaps 3 --time-limit soon", /--time-limit: "soon"/],
  ["sweep nim --heaps 3 --redis http://127.0.0.1", /--redis: expected redis:/],
  ["sweep nim --heaps 3 --redis redis://:a%z@127.0.0.1:1", /--redis: expected/],
  ["sweep petersen --n 3..400 --k 500..1000", /no such position/],
  ["solve hackenbush --order 2 --ground 9", /--ground: cannot go with --order/],
  ["worker", /worker needs --redis/],
  ["purge --worker nobody", /no worker or host named "nobody"/],
  ["merge nimber.db", /nimber\.db: is the database/],
])("nimber %s", expectRefusal);

test("an unreachable Redis is reported, and no run is recorded", async () => {
  const url = `redis://127.0.0.1:${await freePort()}`;
  await expectRefusal(
    `sweep nim --heaps 3 --redis ${url}`,
    /cannot reach Redis at redis:\/\/127\.0\.0\.1:\d+: .*ECONNREFUSED/,
  );
});
