import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { SharedBlob, Topic } from "../queue.js";
import { within } from "./connection.js";
import { asBuffer, headKey, readRecorded } from "./membership.js";
import { blobKey, ORPHAN_SECONDS, topicKey } from "./names.js";

interface OpenTopic {
  readonly onChunks: (chunks: readonly Uint8Array[]) => void;
  checkpoint: Uint8Array;
  sent: boolean;
  cursor: string;
}

/** The blobs and topics that a coordinator serves. It holds the originals, and puts back what Redis loses. */
export class BulkData {
  private readonly blobs: Map<string, Uint8Array> = new Map();
  private readonly topics: Map<string, OpenTopic> = new Map();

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

  openTopic(name: string, onChunks: OpenTopic["onChunks"]): Topic {
    const key = topicKey(this.scope, name);
    const topic: OpenTopic = { onChunks, checkpoint: new Uint8Array(), sent: false, cursor: "0-0" };
    this.topics.set(key, topic);
    this.sendHead(key, topic).catch(this.onError);
    return {
      setCheckpoint: (bytes) => {
        topic.checkpoint = bytes;
        this.sendHead(key, topic).catch(this.onError);
      },
      close: async () => {
        await within(500, this.read(key, topic));
        this.topics.delete(key);
        this.redis.del(key, headKey(key)).catch(this.onError);
      },
    };
  }

  /** Renews or restores everything, and reads what the solvers have recorded. */
  async tend(): Promise<void> {
    for (const [key, bytes] of this.blobs) {
      if (!(await this.redis.expire(key, ORPHAN_SECONDS)) && this.blobs.has(key)) {
        await this.redis.set(key, asBuffer(bytes), "EX", ORPHAN_SECONDS);
      }
    }
    for (const [key, topic] of this.topics) {
      const there = await this.redis.expire(headKey(key), ORPHAN_SECONDS);
      if (this.topics.has(key) && !(there && topic.sent)) await this.sendHead(key, topic);
      await this.read(key, topic);
    }
  }

  async close(): Promise<void> {
    const keys = [...this.blobs.keys(), ...[...this.topics.keys()].flatMap((key) => [key, headKey(key)])];
    if (keys.length > 0) await this.redis.del(keys);
  }

  private async sendHead(key: string, topic: OpenTopic): Promise<void> {
    topic.sent = false;
    await this.redis.set(headKey(key), asBuffer(topic.checkpoint), "EX", ORPHAN_SECONDS);
    topic.sent = true;
  }

  private async read(key: string, topic: OpenTopic): Promise<void> {
    const { chunks, cursor } = await readRecorded(this.redis, key, topic.cursor);
    if (!this.topics.has(key)) return;
    topic.cursor = cursor;
    topic.onChunks(chunks);
  }
}
