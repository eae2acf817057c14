// Values on the calling thread, which keeps the sequences that it has lately used.
import { valueAt } from "../periods/proof.js";
import { type Shortfall, type Solution, type SolveContext, solved } from "../solvers/context.js";
import type { Recurrence } from "./recurrence.js";
import { Sequence } from "./sequence.js";

export type Computable = Pick<Recurrence, "standard" | "source" | "shift" | "engine">;

const KEPT_SEQUENCES: number = 8;
/** By standard form, the most recently used last. */
const kept: Map<string, { readonly sequence: Sequence; readonly source: unknown }> = new Map();

async function sequenceOf(recurrence: Computable, context: SolveContext): Promise<Sequence | Shortfall> {
  const { standard, source } = recurrence;
  let entry = kept.get(standard);
  if (entry === undefined || entry.source !== source) {
    const engine = await recurrence.engine(context);
    if (typeof engine === "string") return engine;
    entry = { sequence: new Sequence(engine), source };
  }
  kept.delete(standard);
  let bytes = entry.sequence.bytes;
  for (const other of kept.values()) bytes += other.sequence.bytes;
  for (const [oldest, other] of kept) {
    if (kept.size < KEPT_SEQUENCES && bytes <= context.memoryBytes / 2) break;
    kept.delete(oldest);
    bytes -= other.sequence.bytes;
  }
  kept.set(standard, entry);
  return entry.sequence;
}

export type Reached = { readonly nodes: number } & (
  | { readonly shortfall: Shortfall }
  | {
      readonly shortfall?: undefined;
      /** The standard sequence. */
      readonly sequence: Sequence;
      /** For any n below the limit, and with a proof for any at all. */
      value(n: number): number;
    }
);

/** Computes the values below `limit`, or up to a proof. A node is a value. */
export async function reach(recurrence: Computable, limit: number, context: SolveContext): Promise<Reached> {
  const sequence = await sequenceOf(recurrence, context);
  if (typeof sequence === "string") return { shortfall: sequence, nodes: 0 };
  // It never awaits from here on, so calls that interleave cannot see a sequence half extended.
  const { shift } = recurrence;
  const [start, count] = [sequence.length, limit - shift];
  const lacking = (): boolean => sequence.length < count && sequence.period === null;
  // A little beyond what is asked, since the next call is likely to want the next value. A user's rules may fail there.
  const target = count + (recurrence.source ? 0 : Math.min(count >>> 4, 4096));
  while (lacking()) {
    const before = sequence.length;
    if (sequence.bytes > context.memoryBytes) return { nodes: before - start, shortfall: "memory-limit" };
    sequence.advance(target);
    if (!context.keepGoing(sequence.length - before) && lacking())
      return { nodes: sequence.length - start, shortfall: "stopped" };
  }
  const value = (n: number): number => (n < shift ? 0 : valueAt(sequence.values, sequence.period, n - shift));
  return { sequence, value, nodes: sequence.length - start };
}

export async function solveInSequence(
  recurrence: Computable,
  n: number,
  context: SolveContext,
): Promise<Solution> {
  const reached = await reach(recurrence, n + 1, context);
  const { shortfall, nodes } = reached;
  return shortfall === undefined
    ? solved(reached.value(n), nodes)
    : { grundy: null, outcome: null, shortfall, nodes };
}
