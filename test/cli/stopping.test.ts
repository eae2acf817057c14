// Oracle: Cram 9x9 is out of reach, so only a limit or a signal can end its search.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { jsonLines, nimber, startNimber } from "../support/cli.js";
import { eventually } from "../support/process.js";

/** Returns once the process has used a second of processor time, which only its search takes. */
function searching({ child }) {
  return eventually(() => Number(readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ")[13]) >= 100);
}

test("a search stops at its time limit, and at Ctrl-C", async () => {
  const position = "solve cram --rows 9 --cols 9 --threads 1 --json";
  const limited = await nimber(`${position} --time-limit 1s`);
  expect(limited.code).toBe(1);
  expect(jsonLines(limited.stdout)).toMatchObject([{ grundy: null, status: "time-limit" }]);

  const endless = startNimber(position);
  await searching(endless);
  expect(await endless.stop("SIGINT")).toMatchObject({ code: 1, stdout: "" });
});

test("time spent suspended does not count against its limit", async () => {
  const solve = startNimber("solve cram --rows 9 --cols 9 --threads 1 --time-limit 3s --json");
  await searching(solve);
  solve.signal("SIGSTOP");
  await sleep(5000);
  solve.signal("SIGCONT");
  const [{ status, seconds }] = jsonLines((await solve.exited).stdout);
  expect(status).toBe("time-limit");
  expect(seconds).toBeLessThan(5);
});
