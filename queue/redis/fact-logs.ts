import type { Redis } from "ioredis";
import type { FactChannel, FactsRead, KeptFacts } from "../facts.js";
import { asBuffer } from "./bulk-data.js";
import { EXPIRY_SECONDS, factKeys, ORPHAN_SECONDS } from "./names.js";

/** What one scope's two logs may hold together, unless Redis has less memory. */
export const LOG_BYTES: number = 128 * 2 ** 20;
const BATCHES_PER_READ: number = 256;
const BYTES_PER_READ: number = 8 * 2 ** 20;

// A log is a hash of batches under consecutive numbers. The queue needs noeviction, so a log bounds itself: the
// oldest batches go, in the same atomic step that adds one.
const APPEND: string = `
local last = redis.call('HINCRBY', KEYS[1], 'last', 1)
redis.call('HSET', KEYS[1], last, ARGV[1])
local bytes = redis.call('HINCRBY', KEYS[1], 'bytes', #ARGV[1])
while bytes > tonumber(ARGV[2]) do
  local gone = redis.call('HINCRBY', KEYS[1], 'gone', 1)
  bytes = redis.call('HINCRBY', KEYS[1], 'bytes', 0 - redis.call('HSTRLEN', KEYS[1], gone))
  redis.call('HDEL', KEYS[1], gone)
end
redis.call('EXPIRE', KEYS[1], ARGV[3])
return last`;

// Gives the number of the last batch that it has passed, and then the batches. A cursor past the end is from before
// Redis lost the log.
const READ: string = `
local ends = redis.call('HMGET', KEYS[1], 'gone', 'last')
local gone, last, at = tonumber(ends[1] or 0), tonumber(ends[2] or 0), tonumber(ARGV[1])
if at > last or at < gone then at = gone end
local own, found, bytes = {}, {0}, 0
for i = 2, #ARGV do own[tonumber(ARGV[i])] = true end
while at < last and #found <= ${BATCHES_PER_READ} and bytes < ${BYTES_PER_READ} do
  at = at + 1
  if not own[at] then
    found[#found + 1] = redis.call('HGET', KEYS[1], at)
    bytes = bytes + #found[#found]
  end
end
found[1] = at
return found`;

/**
 * The facts that one scope's workers tell each other. One log has all that was lately proved; the other only what is
 * kept in the store, and so reaches far enough back for a worker that joins late. When Redis fails, facts are lost.
 */
export class FactLogs {
  private readonly keys: readonly string[];
  /** For each log, the batches that this process wrote and has yet to read past. */
  private readonly own: number[][] = [[], []];

  /** `apart` names a position that shares its facts with no other. */
  constructor(
    private readonly redis: Redis,
    scope: string,
    private readonly apart: string | undefined = undefined,
  ) {
    this.keys = factKeys(scope, apart);
  }

  channel(leastCost: number, mostBytes: number): FactChannel {
    return {
      leastCost,
      read: (cursor) => this.read(cursor).catch((): FactsRead => ({ batches: [], cursor })),
      write: async (batch, kept) => {
        await Promise.allSettled(
          [kept, batch].map((bytes, log) => bytes && this.append(log, bytes, mostBytes)),
        );
      },
    };
  }

  /** Puts the store's facts in, unless this coordinator has done so since Redis last lost them. */
  async fill(kept: KeptFacts | undefined, coordinator: string, mostBytes: number): Promise<void> {
    if (kept === undefined || (await this.redis.hget(this.keys[0], "filledBy")) === coordinator) return;
    for (const { batch } of kept.page(Number.MAX_SAFE_INTEGER, mostBytes / 2).toReversed())
      await this.redis.eval(APPEND, 1, this.keys[0], asBuffer(batch), mostBytes / 2, EXPIRY_SECONDS);
    await this.redis.hset(this.keys[0], "filledBy", coordinator);
    await this.redis.expire(this.keys[0], EXPIRY_SECONDS);
  }

  async drop(): Promise<void> {
    await this.redis.del(...this.keys);
  }

  private async append(log: number, batch: Uint8Array, mostBytes: number): Promise<void> {
    if (mostBytes === 0) return;
    const seconds = log === 0 && this.apart === undefined ? EXPIRY_SECONDS : ORPHAN_SECONDS;
    const number = await this.redis.eval(APPEND, 1, this.keys[log], asBuffer(batch), mostBytes / 2, seconds);
    this.own[log] = [...this.own[log].slice(-BATCHES_PER_READ), number as number];
  }

  private async read(cursor: readonly number[]): Promise<FactsRead> {
    const logs = (await Promise.all(
      this.keys.map((key, log) =>
        this.redis.callBuffer("EVAL", READ, 1, key, cursor[log] ?? 0, ...this.own[log]),
      ),
    )) as [number, ...Buffer[]][];
    for (const [log, [at]] of logs.entries()) this.own[log] = this.own[log].filter((number) => number > at);
    // A copy, since a Buffer may be a view of a far larger one, all of which would be sent to the thread.
    const batches = logs.flatMap(([, ...found]) => found.map((batch) => new Uint8Array(batch)));
    return { batches, cursor: logs.map(([at]) => at) };
  }
}
