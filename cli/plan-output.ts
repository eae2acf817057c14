import { verdictsOfRuns } from "../app/proofs/verify.js";
import { report } from "../app/results/report.js";
import { writeTable } from "../app/results/table.js";
import type { PlanOutput } from "../app/runs/plan.js";
import type { Run } from "../app/vocabulary.js";
import { stream } from "./stream.js";
import { harmless, type Terminal } from "./terminal.js";

/** What follows a plan's runs: its tables, the verdicts on its claims, and its report. */
export async function showPlan(
  runs: readonly Run[],
  outputs: readonly PlanOutput[],
  db: string | undefined,
  json: boolean,
  terminal: Terminal,
): Promise<void> {
  for (const output of outputs.filter((it) => it.kind === "table")) {
    if (!json) terminal.print(`\n${output.family}${output.misere ? " --misere" : ""}`);
    await writeTable(output.family, output.args, (piece) => stream(terminal, piece), {
      db,
      gameFile: output.gameFile,
      misere: output.misere,
      format: json ? "jsonl" : "text",
      summary: output.summary,
      note: (message) => terminal.log(message),
    });
  }
  const verdicts = (await verdictsOfRuns(runs, { db })).filter((verdict) => verdict !== undefined);
  if (verdicts.length > 0 && !json) terminal.print("\nverdicts");
  for (const verdict of verdicts) {
    const detail =
      verdict.counterexample === undefined ? verdict.range : JSON.stringify(verdict.counterexample);
    terminal.print(
      json
        ? JSON.stringify(verdict)
        : harmless(`${verdict.claim.padEnd(20)} ${verdict.verdict.padEnd(8)} ${detail}`),
    );
  }
  for (const { out, gameFile } of outputs.filter((it) => it.kind === "report")) {
    const { index } = await report({ db, out, gameFile });
    terminal.print(
      json ? JSON.stringify({ report: index }) : harmless(`report: ${index}`).replace(/^/, "\n"),
    );
  }
}
