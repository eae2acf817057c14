import { setMaxListeners } from "node:events";
import { Redis, type RedisOptions } from "ioredis";
import { InputError } from "../../games/input-error.js";
import { endpointOf } from "./endpoint.js";
import { type Obstacle, obstacleIn, replyText, tryCommands } from "./requirements.js";

const CONNECT_MS: number = 3000;
const LONGEST_RETRY_MS: number = 1000;
/** Longer than BullMQ's blocking reads, so only a link that has gone silent trips it. */
const SILENCE_MS: number = 20_000;
/** What ioredis's `reconnectOnError` returns to have the command sent again on a new connection. */
const RESEND = 2 as const;

export interface Connections {
  /** The address without credentials: the only form that may be shown. */
  readonly address: string;
  /** Its commands wait out a lost connection, as BullMQ's workers require. */
  readonly patient: Redis;
  /** Its commands fail at once when the connection is lost, for callers that retry or can do without. */
  readonly hasty: Redis;
  /** Aborted, with an InputError, when Redis turns us away for a reason that waiting will not mend. */
  readonly refused: AbortSignal;
  /** In bytes; 0 if there is none, or Redis will not say. */
  readonly maxMemory: number;
  disconnect(): void;
}

/** Fails fast if Redis cannot serve us now; afterwards it reconnects for as long as it takes. */
export async function connect(text: string, log: (line: string) => void): Promise<Connections> {
  const { url, address, tls } = endpointOf(text);
  const refusal = new AbortController();
  setMaxListeners(0, refusal.signal);
  const unusable = (cause: string): InputError => new InputError(`cannot use Redis at ${address}: ${cause}`);
  const dispensed = new Set<string>();
  let state: "starting" | "up" | "down" | "closed" = "starting";
  let passing: Obstacle | undefined;

  /** Hears each error of every connection, those that BullMQ copies from ours too. */
  const onError = (error: Error): typeof RESEND | false => {
    const obstacle = obstacleIn(error);
    if (obstacle === undefined || state === "closed") return false;
    const { kind, cause } = obstacle;
    if (kind === "lasting" || (kind === "unwritable" && state === "starting")) refusal.abort(unusable(cause));
    else if (kind === "dispensable") {
      if (state !== "starting" && !dispensed.has(cause)) doWithout(cause);
      dispensed.add(cause);
    } else if (passing === undefined) {
      passing = obstacle;
      if (state !== "starting") log(`waiting for Redis at ${address}: ${cause}`);
      // Its reconnection is what finds out when the obstacle has gone.
      if (state === "up") hasty.disconnect(true);
    }
    return (kind === "unwritable" || kind === "loading") && !refusal.signal.aborted && RESEND;
  };
  const doWithout = (cause: string): void => log(`Redis at ${address}: ${cause}; going on without`);

  const options = {
    tls,
    lazyConnect: true,
    connectTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 200,
    // The check needs INFO, which many users lack. A server that is not ready says so to any command.
    enableReadyCheck: false,
    reconnectOnError: onError,
    retryStrategy: (attempt: number): number =>
      passing === undefined ? Math.min(100 * attempt, LONGEST_RETRY_MS) : LONGEST_RETRY_MS,
  } satisfies RedisOptions;
  const patient = new Redis(url, { ...options, maxRetriesPerRequest: null });
  const hasty = new Redis(url, { ...options, maxRetriesPerRequest: 0, enableOfflineQueue: false });
  // ioredis adds a listener to the socket for each command that it is to resend.
  for (const client of [patient, hasty]) client.on("connect", () => client.stream.setMaxListeners(0));
  const disconnect = (): void => {
    state = "closed";
    for (const client of [patient, hasty]) client.disconnect();
  };

  let timer: NodeJS.Timeout | undefined;
  const trouble = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${CONNECT_MS / 1000} seconds`)), CONNECT_MS);
    // These listeners stay: without one, ioredis prints each later error with its stack.
    for (const client of [patient, hasty]) client.on("error", onError).on("error", reject);
  });
  const start = async (): Promise<string> => {
    await patient.connect();
    // Waits, within the time allowed, for a server that is loading.
    await tryCommands(patient);
    refusal.signal.throwIfAborted();
    await hasty.connect();
    return patient.info("memory").catch(() => "");
  };
  let memory: string;
  try {
    memory = await Promise.race([trouble, start()]);
  } catch (error) {
    disconnect();
    if (refusal.signal.aborted) throw refusal.signal.reason;
    if (passing !== undefined) throw unusable(passing.cause);
    throw new InputError(
      `cannot reach Redis at ${address}: ${whyUnreached(error as Error, tls !== undefined)}`,
    );
  } finally {
    clearTimeout(timer);
  }
  state = "up";
  passing = undefined;
  for (const cause of dispensed) doWithout(cause);
  const [, policy = "noeviction"] = /^maxmemory_policy:(\S+)/m.exec(memory) ?? [];
  if (policy !== "noeviction")
    log(`Redis at ${address}: maxmemory-policy is ${policy}; set it to noeviction`);

  // BullMQ copies these options for its own connections, and gives up for good on a lazy one whose first try fails.
  patient.options.lazyConnect = false;

  hasty.on("close", () => {
    if (state !== "up") return;
    state = "down";
    if (passing === undefined) log(`lost Redis at ${address}; reconnecting`);
  });
  hasty.on("ready", async () => {
    // It may be another server now, or the same replica again.
    await tryCommands(hasty);
    if (state !== "down" || !hasty.stream.writable || refusal.signal.aborted) return;
    state = "up";
    passing = undefined;
    log(`Redis at ${address} is back`);
  });
  const maxMemory = Number(/^maxmemory:(\d+)/m.exec(memory)?.[1] ?? 0);
  return { address, patient, hasty, refused: refusal.signal, maxMemory, disconnect };
}

function whyUnreached({ message, code }: NodeJS.ErrnoException, secure: boolean): string {
  if (message.startsWith("Unknown RESP type")) return "what answers there is no Redis";
  const hungUp = code === "ECONNRESET" || code === "EPIPE" || message === "Connection is closed.";
  return hungUp && !secure ? "it hung up; if it expects TLS, write rediss://" : message || String(code);
}

/** Logs an error that will be retried, unless it repeats the last one or is dealt with elsewhere. */
export function errorLog(connections: Connections, log: (line: string) => void): (error: Error) => void {
  let last = { message: "", at: 0 };
  return (error) => {
    const message = isOutOfMemory(error) ? "out of memory; waiting for room" : replyText(error);
    const linkDown =
      connections.hasty.status !== "ready" ||
      /ECONN|EPIPE|Connection is closed|isn't writeable|max retries per request/.test(message);
    if (linkDown || isLostJob(error) || obstacleIn(error) !== undefined) return;
    if (message === last.message && Date.now() - last.at < 60_000) return;
    last = { message, at: Date.now() };
    log(`Redis at ${connections.address}: ${message}`);
  };
}

/** BullMQ's numbered errors say that Redis has lost a job or its lock. The coordinator sends such a job again. */
function isLostJob(error: Error & { code?: unknown }): boolean {
  return Number(error.code) < 0 || error.message.startsWith("could not renew lock");
}

export function isOutOfMemory(error: Error): boolean {
  return /\bOOM\b/.test(error.message);
}

/** Waits for clean-up that would hang if Redis were down. */
export async function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([
    work.catch(() => {}),
    new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))),
  ]);
  clearTimeout(timer);
}
