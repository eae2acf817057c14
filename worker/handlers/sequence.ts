import { Engine } from "../../games/octal/engine.js";
import type { SparseSpace } from "../../games/octal/sparse-space.js";
import { CHUNK_HEAPS, packChunk } from "../../games/sequences/chunk.js";
import { OpenShapes, type Sequences } from "../../games/sequences/recurrence.js";
import { Sequence } from "../../games/sequences/sequence.js";
import type { Shortfall } from "../../games/solvers/context.js";
import type { JobTools } from "../../queue/handler.js";
import type { SequencePayload, SequenceResult } from "../../queue/jobs/sequence.js";
import { gameOfJob } from "../job-game.js";
import { dropMirror, type Mirror, mirrorOf } from "../sequence-mirror.js";

/** A job that had much to fetch works this many times as long, so that fetching stays a small share. */
const WORK_PER_FETCH: number = 4;
/** Beside the values, for the kernel's tables and the chunks in hand. */
const SPARE_BYTES: number = 2 ** 21;

export async function handle(job: SequencePayload, tools: JobTools): Promise<SequenceResult> {
  const memoryBytes = Math.min(tools.memoryBytes, job.memoryBytes ?? Infinity);
  const room = Math.floor((memoryBytes - SPARE_BYTES) / 2);
  const from = job.prefix.reduce((sum, { count }) => sum + count, 0);
  if (from > room || (from === room && from < job.to)) {
    throw new RangeError(`there is memory for only ${Math.max(0, room)} heaps; give more with --memory`);
  }

  const started = performance.now();
  const game = await gameOfJob(job.family, job.file, tools);
  if (game.file !== undefined) tools.watchForStall();
  const sequences = game.sequences as Sequences;
  const recurrence = sequences.of(job.params);
  const keepGoing = (): boolean =>
    !tools.cancelled() && performance.now() - started < (job.timeLimitMs ?? Infinity);
  let mirror: Mirror | Shortfall;
  try {
    mirror = await mirrorOf(recurrence, job.prefix, { memoryBytes, without: [], keepGoing }, tools);
  } catch (error) {
    if (!(error instanceof OpenShapes)) throw error;
    const reason = `its shapes do not close: ${error.message}`;
    const records = [{ status: "none", period: null, preperiod: null, computed: 0, reason } as const];
    return { nextSearch: 0, lacksRecurrence: true, records };
  }
  if (mirror === "stopped") return { nextSearch: 0, lacksRecurrence: true };
  if (typeof mirror === "string" || mirror.engine.bytes > Math.max(memoryBytes, 2 * SPARE_BYTES))
    throw new RangeError(
      `there is no memory to go on from n = ${from + recurrence.first}; give more with --memory`,
    );

  const { engine, pieces } = mirror;
  if (job.task === "verify") {
    return { verifiedTo: verify(engine as Engine, from - (job.prefix.at(-1)?.count ?? 0), job.space, tools) };
  }
  const fetched = performance.now();
  const deadline = fetched + Math.max(job.milliseconds, WORK_PER_FETCH * (fetched - started));
  const to = Math.min(job.to, from + CHUNK_HEAPS, room);
  const goOn = (): boolean =>
    engine.length < to &&
    !tools.cancelled() &&
    (engine.length === from || (performance.now() < deadline && engine.bytes <= memoryBytes));

  let found: SequenceResult = {};
  if (job.task === "speculate") while (goOn()) (engine as Engine).speculate(to, job.space);
  else found = extend(new Sequence(engine, job.nextSearch), sequences, to, job, goOn);

  if (found.records !== undefined) dropMirror(recurrence.standard);
  if (engine.length === from) return found;
  // Nothing is computed past a proof, so it needs no state.
  const { count, width, data, state } = packChunk(
    engine.values.subarray(from),
    found.proof ? undefined : engine.stateFrom?.(from),
  );
  pieces.push({ id: job.id, count });
  const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  return { ...found, chunk: { count, width, data: base64(data), state: state ? base64(state) : undefined } };
}

function extend(
  sequence: Sequence,
  sequences: Sequences,
  to: number,
  job: SequencePayload & { task: "extend" },
  goOn: () => boolean,
): SequenceResult {
  do sequence.advance(to);
  while (sequence.period === null && goOn());
  if (sequence.period === null && sequence.length >= job.target) sequence.search();
  const { nextSearch, period, engine } = sequence;
  if (period === null && sequence.length < job.target)
    return { nextSearch, outlook: (engine instanceof Engine && engine.outlook) || undefined };
  const records = job.members.map((params) => sequences.of(params).survey(job.limit, engine, period));
  return { nextSearch, proof: period ?? undefined, records };
}

function verify(engine: Engine, from: number, space: SparseSpace, tools: JobTools): number {
  let checked = { next: from, refuted: false };
  while (checked.next < engine.length && !checked.refuted && !tools.cancelled()) {
    checked = engine.verify(checked.next, engine.length, space);
  }
  return checked.next;
}
