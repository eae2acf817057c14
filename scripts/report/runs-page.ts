import type { Run } from "../../store/runs/runs.js";
import { type Content, markup } from "../drawing/markup.js";
import { badge, count, counts, nothingYet, type Page, table, tiles } from "./page.js";

function seconds(value: number): string {
  return value < 100 ? value.toFixed(2) : count(Math.round(value));
}

export function runsPage(runs: readonly Run[]): Page {
  const total = (of: (run: Run) => number): number => Math.round(runs.reduce((sum, run) => sum + of(run), 0));
  const longest = runs.reduce((most, run) => Math.max(most, run.solveSeconds), 1e-9);
  const solving = ({ solveSeconds }: Run): Content =>
    markup`<span class="bar" style="width: ${Math.round((64 * solveSeconds) / longest)}px"></span>${seconds(solveSeconds)}`;
  const list = table(runs, [
    { name: "command", cell: ({ title }) => markup`<code class="wrap">${title}</code>` },
    { name: "state", cell: ({ state }) => badge(state) },
    { name: "done", cell: ({ done, unit }) => `${count(done)} ${unit}`, numeric: true },
    counts("unsolved", ({ failed }) => failed),
    { name: "wall s", cell: ({ wallSeconds }) => seconds(wallSeconds), numeric: true },
    { name: "solving s", cell: solving, numeric: true },
    counts("nodes", ({ nodes }) => nodes),
    counts("cache hits", ({ cacheHits }) => cacheHits),
  ]);
  const totals = tiles({
    runs: runs.length,
    "seconds of solving": total(({ solveSeconds }) => solveSeconds),
    nodes: total(({ nodes }) => nodes),
  });
  return {
    file: "runs.html",
    title: "Runs",
    body: markup`<p class="lead">What each run cost, over all its attempts. Solving time is summed over threads and workers.</p>
${runs.length === 0 ? nothingYet("runs", "sweep cram --rows 3..5 --cols 3..7") : [totals, markup`<div class="card">${list}</div>`]}`,
  };
}
