// Packs go beside a result, as keys of their own: inside its JSON, their megabytes would hold it up.
// They only save work, so one that Redis refuses or loses is left out.
import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { Pack, Reply } from "../job.js";
import type { PackTicket, SentReply } from "./envelopes.js";
import { asBuffer } from "./membership.js";
import { ORPHAN_SECONDS, packKey } from "./names.js";

export async function depositPacks(redis: Redis, scope: string, reply: Reply): Promise<SentReply> {
  const deposit = ({ name, bytes, cost }: Pack): Promise<PackTicket[]> => {
    const ref = randomUUID();
    return redis.set(packKey(scope, ref), asBuffer(bytes), "EX", ORPHAN_SECONDS).then(
      () => [{ name, ref, cost }],
      () => [],
    );
  };
  const packs = (await Promise.all(reply.cache.packs.map(deposit))).flat();
  return { ...reply, cache: { ...reply.cache, packs } };
}

export async function collectPacks(redis: Redis, scope: string, reply: SentReply): Promise<Reply> {
  const collect = async ({ name, ref, cost }: PackTicket): Promise<Pack[]> => {
    const bytes = await redis.getdelBuffer(packKey(scope, ref)).catch(() => null);
    return bytes === null ? [] : [{ name, bytes, cost }];
  };
  const packs = (await Promise.all(reply.cache.packs.map(collect))).flat();
  return { ...reply, cache: { ...reply.cache, packs } };
}
