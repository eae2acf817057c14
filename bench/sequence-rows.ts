import { statSync } from "node:fs";
import { type Bench, jsonLines } from "./bench.js";
import { costOf, type Measurement } from "./measure.js";
import type { Result } from "./result.js";
import type { Solved } from "./solve-rows.js";

/** A line of `period --json`. */
export interface Period {
  readonly status: string;
  readonly period: number | null;
  readonly preperiod: number | null;
  readonly computed: number;
}

/** `period` into a new database. `game` is a family with its flags. */
export async function period(
  bench: Bench,
  game: string,
  limit: number,
  flags: string,
): Promise<Measurement & { db: string }> {
  const db = bench.file(".db");
  return { db, ...(await bench.nimber(`period ${game} --limit ${limit} --db ${db} ${flags} --json`)) };
}

/** Computes and stores a sequence. The answer is its value at n, which rests on all before it. */
export async function lastValue(bench: Bench, game: string, n: number, flags: string): Promise<Result> {
  const run = await period(bench, game, n + 1, flags);
  const table = await bench.nimber(`table ${game} --n ${n} --db ${run.db} --format jsonl`);
  return {
    answer: String(jsonLines<Solved>(table)[0].grundy),
    ...costOf(run),
    figures: { "bytes a heap on disk": statSync(bench.path(run.db)).size / (n + 1) },
  };
}
