import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { SharedBlob } from "../queue.js";
import { blobKey, ORPHAN_SECONDS } from "./names.js";

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The blobs that a coordinator serves. It holds the originals, and puts back what Redis loses. */
export class BulkData {
  private readonly blobs: Map<string, Uint8Array> = new Map();

  constructor(
    private readonly redis: Redis,
    private readonly scope: string,
    private readonly onError: (error: Error) => void,
  ) {}

  share(bytes: Uint8Array): SharedBlob {
    const ref = randomUUID();
    const key = blobKey(this.scope, ref);
    this.blobs.set(key, bytes.slice());
    this.redis.set(key, asBuffer(bytes), "EX", ORPHAN_SECONDS).catch(this.onError);
    const release = (): void => {
      this.blobs.delete(key);
      this.redis.del(key).catch(this.onError);
    };
    return { ref, release };
  }

  /** Renews or restores them all. */
  async tend(): Promise<void> {
    for (const [key, bytes] of this.blobs) {
      if (!(await this.redis.expire(key, ORPHAN_SECONDS)) && this.blobs.has(key)) {
        await this.redis.set(key, asBuffer(bytes), "EX", ORPHAN_SECONDS);
      }
    }
  }

  async close(): Promise<void> {
    if (this.blobs.size > 0) await this.redis.del([...this.blobs.keys()]);
  }
}
