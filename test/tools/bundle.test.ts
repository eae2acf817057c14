// Oracle: V8's own word on the bytecode; and Cram 3x6 is 4 (M. Schneider, 2009).
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tempFolder } from "../support/folders.js";
import { run } from "../support/process.js";

test("V8 accepts the bytecode that the build saved", async () => {
  const script = 'require("./load.cjs").scriptOf("main-entry-nimber.cjs").cachedDataRejected';
  const { stdout } = await run(process.execPath, ["-p", script], { cwd: join(ROOT, "dist/bundle") });
  expect(stdout).toContain("false");
});

test("solve needs neither bytecode nor any installed package", async () => {
  const cwd = tempFolder();
  const filter = (file: string) => !file.includes(`.cjs.${process.version}`);
  for (const folder of ["dist/bundle", "dist/kernel"])
    cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true, filter });
  const args = "dist/bundle/nimber.cjs solve cram --rows 3 --cols 6".split(" ");
  expect(await run(process.execPath, args, { cwd })).toMatchObject({
    code: 0,
    stdout: "cram rows=3 cols=6: 4 (N, first player wins)\n",
  });
});
