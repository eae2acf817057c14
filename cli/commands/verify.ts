import { parseBounds } from "../../app/proofs/claim-bounds.js";
import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import {
  CLAIM_FILE_OPTION,
  DB_OPTION,
  GAME_FILE_OPTION,
  JSON_OPTION,
  text,
  toggle,
  WORK_OPTIONS,
} from "../options.js";
import { summaryOf } from "../run-summary.js";
import { harmless, type Terminal } from "../terminal.js";
import { describeVerdict } from "../verdict.js";

export const command: Command = {
  usage: "verify [claims..]",
  summary: "check the paper's claims, or your own, on every small case",
  options: {
    depth: text("quick, standard or overnight (standard)"),
    bound: text("NAME=N or CLAIM.NAME=N, over the depth's; may be repeated"),
    ...CLAIM_FILE_OPTION,
    ...GAME_FILE_OPTION,
    list: toggle("only list the claims and their bounds"),
    ...DB_OPTION,
    ...JSON_OPTION,
    ...WORK_OPTIONS,
    "time-limit": text("per case, such as 30s"),
    until: text("stop after this long (8h) or at this time (07:30)"),
  },
  examples: [
    ["verify", "all of the paper"],
    ["verify theorem-2 --bound order=9", "one claim, further than before"],
    ["verify --claim-file my-claim.mjs", "a conjecture of your own"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { listClaims, verify } = await import("../../app/proofs/verify.js");
    const [ids, json] = [flags.list("claims"), flags.toggle("json")];
    const options = {
      ...flags.stored(terminal),
      depth: flags.text("depth"),
      bounds: parseBounds(flags.list("bound")),
      claimFiles: flags.list("claim-file"),
    };
    if (flags.toggle("list")) {
      for (const entry of await listClaims(ids, options)) {
        const bounds = Object.entries(entry.bounds).map(([name, value]) => `${name}=${value}`);
        const lines = [`${entry.claim}: ${bounds.join(" ")}`, `  ${entry.statement}`];
        terminal.print(json ? JSON.stringify(entry) : lines.map(harmless).join("\n"));
      }
      return 0;
    }
    let printed = 0;
    const { verdicts, unfinished } = await verify(ids, {
      ...flags.work(terminal),
      ...options,
      until: flags.text("until"),
      onVerdict: (verdict) =>
        terminal.print(
          json ? JSON.stringify(verdict) : `${printed++ > 0 ? "\n" : ""}${describeVerdict(verdict)}`,
        ),
    });
    // After a stop, all the later claims have the same story as the first.
    for (const run of unfinished)
      if (run === unfinished[0] || run.state === "failed") terminal.log(summaryOf(run));
    if (unfinished.length > 1) terminal.log(`${unfinished.length} claims have no verdict yet`);
    return unfinished.length > 0 || verdicts.some((verdict) => verdict.reason !== undefined) ? 1 : 0;
  },
};
