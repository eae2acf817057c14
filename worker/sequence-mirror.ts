import { stateIn, unpackChunk } from "../games/sequences/chunk.js";
import type { Recurrence, SequenceEngine } from "../games/sequences/recurrence.js";
import type { Shortfall, SolveContext } from "../games/solvers/context.js";
import type { JobTools } from "../queue/handler.js";
import type { Piece } from "../queue/jobs/sequence.js";

const KEPT_MIRRORS: number = 32;

/** A thread's copy of a sequence, so that each job fetches only the pieces that are new to it. */
export interface Mirror {
  readonly engine: SequenceEngine;
  /** What the engine's first heaps are. It may hold more, from a job that was cancelled. */
  readonly pieces: Pick<Piece, "id" | "count">[];
}

/** The most recently used last. */
const mirrors: Map<string, Mirror> = new Map();

export function dropMirror(standard: string): void {
  mirrors.delete(standard);
}

function keep(standard: string, mirror: Mirror, memoryBytes: number): void {
  mirrors.delete(standard);
  let bytes = mirror.engine.bytes;
  for (const { engine } of mirrors.values()) bytes += engine.bytes;
  for (const [oldest, { engine }] of mirrors) {
    if (mirrors.size < KEPT_MIRRORS && bytes <= memoryBytes / 2) break;
    mirrors.delete(oldest);
    bytes -= engine.bytes;
  }
  mirrors.set(standard, mirror);
}

/** The mirror, holding exactly the prefix. */
export async function mirrorOf(
  recurrence: Recurrence,
  prefix: readonly Piece[],
  context: SolveContext,
  tools: JobTools,
): Promise<Mirror | Shortfall> {
  const { standard } = recurrence;
  const engine = mirrors.get(standard)?.engine ?? (await recurrence.engine(context));
  if (typeof engine === "string") return engine;
  const mirror = mirrors.get(standard) ?? { engine, pieces: [] };
  keep(standard, mirror, context.memoryBytes);
  const { pieces } = mirror;
  const differs = pieces.findIndex(
    ({ id, count }, at) => id !== prefix[at]?.id || count !== prefix[at].count,
  );
  if (differs >= 0) pieces.length = differs;
  engine.truncate(pieces.reduce((sum, { count }) => sum + count, 0));
  for (const { id, ref, stateRef, count, width } of prefix.slice(pieces.length)) {
    const [start, values] = [engine.length, unpackChunk({ count, width, data: await tools.blob(ref) })];
    engine.append(values, stateIn({ state: stateRef === undefined ? null : await tools.blob(stateRef) }));
    if (engine.length === start) {
      // A published chain has only its own values, so those of its other shapes are computed again.
      while (engine.length < start + count)
        if (tools.cancelled()) return "stopped";
        else engine.advance(start + count);
      const computed = engine.values.subarray(start);
      if (values.some((value, at) => value !== computed[at]))
        throw new Error(`the stored values of ${standard} are not those that it computes`);
    }
    pieces.push({ id, count });
  }
  return mirror;
}
