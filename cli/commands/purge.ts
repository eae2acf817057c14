import type { Purged } from "../../app/maintenance/purge.js";
import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, text, toggle } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "purge",
  summary: "remove one worker's or one version's results, and what may rest on them",
  options: {
    worker: text("a worker's name, or a host's for all of its workers"),
    "solver-version": text("a solver version"),
    yes: toggle("remove without asking"),
    ...DB_OPTION,
    ...JSON_OPTION,
  },
  examples: [
    ["purge --worker lab7-4121", "show what would go"],
    ["purge --solver-version 1 --yes", "remove it"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { purge } = await import("../../app/maintenance/purge.js");
    const json = flags.toggle("json");
    const options = {
      db: flags.text("db"),
      worker: flags.text("worker"),
      solverVersion: flags.text("solver-version"),
    };
    let purged = await purge(options);
    if (!json) terminal.print(["To remove:", ...linesOf(purged)].map(harmless).join("\n  "));
    const removed = flags.toggle("yes") ?? (!json && (await confirmed()));
    if (removed) purged = await purge({ ...options, confirm: true });
    if (json) terminal.print(JSON.stringify({ removed, ...purged }));
    else
      terminal.print(
        removed ? "Removed. The next sweep recomputes them." : "Nothing was removed; --yes removes it.",
      );
    return 0;
  },
};

function linesOf({ positions, dependentPositions, ...rest }: Purged): string[] {
  const parts: [number, string][] = [
    ...Object.entries(positions).map(([family, rows]): [number, string] => [rows, `${family} positions`]),
    ...Object.entries(dependentPositions).map(([family, rows]): [number, string] => [
      rows,
      `${family} positions of others that used the cache`,
    ]),
    [rest.cacheEntries, "batches of facts"],
    [rest.heaps, "values of sequences"],
    [rest.periods, "periods"],
    [rest.claimBatches, "batches of claims"],
    [rest.verdicts, "verdicts"],
  ];
  const lines = parts.filter(([rows]) => rows > 0).map(([rows, what]) => `${count(rows)} ${what}`);
  return lines.length > 0 ? lines : ["nothing"];
}

async function confirmed(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const { createInterface } = await import("node:readline/promises");
  const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const closed = new Promise<string>((resolve) => prompt.on("close", () => resolve("")));
  const answer = await Promise.race([prompt.question("Remove these? [y/N] "), closed]);
  prompt.close();
  return /^y(es)?$/i.test(answer.trim());
}
