// How proved facts get from one process to another, and from one run to the next.

/** Facts that took 2 to this power of nodes go back with their job's result, to be kept in the store. */
export const KEPT_COST: number = 10;

/** The batches of facts that earlier runs left in the store. */
export interface KeptFacts {
  /** Newest first, from before the one with this id, and about so many bytes. */
  page(before: number, bytes: number): readonly { readonly id: number; readonly batch: Uint8Array }[];
}

export interface FactsRead {
  readonly batches: readonly Uint8Array[];
  /** Where to go on from. */
  readonly cursor: readonly number[];
}

/** A back end's way for facts to travel. Whatever it is given may be lost. */
export interface FactChannel {
  /** It takes facts that cost at least 2 to this power of nodes. */
  readonly leastCost: number;
  /** The first cursor is empty. */
  read(cursor: readonly number[]): Promise<FactsRead>;
  /** `kept` is the part of the batch that will be kept in the store. */
  write(batch: Uint8Array, kept: Uint8Array | null): Promise<void>;
}

/** Stored facts are read a little at a time, so that a search to which they are no use loses little. */
const PAGE_BYTES: number = 2 ** 19;

/** For threads, which share their table and need only what the store has. */
export function storedChannel(kept: KeptFacts): FactChannel {
  return {
    leastCost: KEPT_COST,
    async read([before = Number.MAX_SAFE_INTEGER]: readonly number[]): Promise<FactsRead> {
      const rows = kept.page(before, PAGE_BYTES);
      return { batches: rows.map(({ batch }) => batch), cursor: [rows.at(-1)?.id ?? 0] };
    },
    write: async () => {},
  };
}
