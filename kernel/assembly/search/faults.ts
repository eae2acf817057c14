// The kernel's checks. Each throws an error of its own in kernel/search.ts, so that no value comes out.

/** Two proofs about one position disagree. Both are facts, as in facts.ts. */
// @external("env", "contradiction")
export declare function contradiction(first: u32, second: u32): void;

/** A batch of facts does not parse at this byte. */
// @external("env", "malformedFacts")
export declare function malformedFacts(offset: usize): void;

/** A reduction has marked a cell that has no neighbour to spare. */
// @external("env", "markWithoutLeaf")
export declare function markWithoutLeaf(): void;
