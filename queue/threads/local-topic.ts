import type { HeldMembership, Listener } from "../handler.js";

/** A topic keeps this many of the chunks that were recorded. They only ever save work. */
export const RECORDED_CHUNKS: number = 64;

/** For a solver whose topic has closed. */
export const NOWHERE: HeldMembership = { past: [], tell: () => {}, record: () => {}, leave: () => {} };

/** A topic held in this process. */
export class LocalTopic {
  private readonly listeners: Set<Listener> = new Set();
  private checkpoint: Uint8Array[] = [];
  private recorded: Uint8Array[] = [];

  constructor(private readonly onChunks: (chunks: readonly Uint8Array[]) => void) {}

  setCheckpoint(bytes: Uint8Array): void {
    this.checkpoint = [bytes];
  }

  join(hear: Listener): HeldMembership {
    this.listeners.add(hear);
    return {
      past: [...this.checkpoint, ...this.recorded],
      tell: (chunk) => {
        for (const listener of this.listeners) if (listener !== hear) listener(chunk);
      },
      record: (chunk) => {
        this.recorded = [...this.recorded, chunk].slice(-RECORDED_CHUNKS);
        this.onChunks([chunk]);
      },
      leave: () => void this.listeners.delete(hear),
    };
  }
}
