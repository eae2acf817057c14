// The checker as a program for plain Node: `node check.mjs` checks the dataset that it lies in, and
// `node check.mjs PATH…` those certificates or folders. It exits with 1 if anything is rejected.
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { type Checked, checkFile, checkFolder, describeChecked } from "./files.js";

function report(result: Checked): void {
  // A certificate is a stranger's text, which must not steer the terminal.
  console.log(describeChecked(result).replace(/\p{C}/gu, "?"));
  if (!result.valid) process.exitCode = 1;
}

const [, program, ...paths] = process.argv;
for (const path of paths.length > 0 ? paths : [dirname(program)]) {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) report(await checkFile(path));
  else for await (const result of checkFolder(path)) report(result);
}
