// What is known of a position's misère value: EXACT and the value, or else a bit for each small value that is ruled out.
import { tameValueOf } from "./question";
import { SMALL_HEAPS } from "./reduce";
import { lookUp, remember } from "./table";

export const EXACT: u32 = 1 << 25;
/** Above it in the table's word stands the logarithm of its cost, and above that a bit that no tree has. */
const COST_SHIFT: u32 = 26;
const KNOWLEDGE: u32 = (1 << COST_SHIFT) - 1;
const SEARCHED: u32 = 1 << 31;

// @inline
export function knowledgeOf(question: usize): u32 {
  const value = tameValueOf(question);
  return value >= 0 ? EXACT | value : lookUp(question) & KNOWLEDGE;
}

/** 1 for yes, 0 for no, -1 if the knowledge does not say. */
// @inline
export function answerFrom(knowledge: u32, k: i32): i32 {
  if (knowledge & EXACT) return i32((knowledge ^ EXACT) === k);
  return k < SMALL_HEAPS && (knowledge >> k) & 1 ? 0 : -1;
}

/** `nodes` is what it took to find out. */
export function learn(question: usize, knowledge: u32, nodes: u64): void {
  const word = lookUp(question);
  const cost = max<u32>(word & ~KNOWLEDGE, (min<u32>(31, 64 - (clz(nodes) as u32)) << COST_SHIFT) | SEARCHED);
  const known = word & EXACT ? word : knowledge & EXACT ? knowledge : word | knowledge;
  remember(question, cost | (known & KNOWLEDGE));
}
