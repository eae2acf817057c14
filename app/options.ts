import type { Convention } from "../games/definitions/identity.js";
import { InputError } from "../games/input-error.js";
import { SHORTCUTS, type Shortcut } from "../games/solvers/context.js";
import type { Reporter } from "../producer/reporter.js";
import type { UserFiles } from "../queue/user-files/games.js";
import type { Budget } from "../store/runs/runs.js";
import { poolOptions, type Resources } from "../worker/pool-options.js";

export const DEFAULT_DB: string = "nimber.db";
const MOST_THREADS: number = 1024;

export interface StoreOptions {
  /** The SQLite file; nimber.db by default. */
  readonly db?: string;
}

export interface GameOptions {
  /** One or more modules with games of your own. */
  readonly gameFile?: string | readonly string[];
  readonly reporter?: Reporter;
}

export interface PlayOptions {
  /** Whoever cannot move wins. */
  readonly misere?: boolean;
}

export function conventionOf({ misere = false }: PlayOptions): Convention {
  if (typeof misere !== "boolean") throw new InputError("misere: expected true or false");
  return misere ? "misere" : "normal";
}

/** Where work runs, and who hears of it. */
export interface WorkOptions extends GameOptions {
  /** A redis:// or rediss:// URL. Without it, work runs on this process's threads. */
  readonly redis?: string;
  readonly threads?: number | string;
  /** For the whole process: bytes, or text such as "2G". */
  readonly memory?: number | string;
  readonly signal?: AbortSignal;
}

/** What each position may use. */
export interface SolverOptions {
  /** Seconds, or text such as "30s". */
  readonly timeLimit?: number | string;
  /** False turns the shared cache off. */
  readonly cache?: boolean;
  /** Reductions to switch off. */
  readonly without?: readonly string[];
}

const TIME_UNITS: ReadonlyMap<string, number> = new Map(
  Object.entries({ ms: 1, "": 1e3, s: 1e3, m: 6e4, min: 6e4, h: 36e5, d: 864e5 }),
);

/** In milliseconds. A bare number is seconds. */
export function parseDuration(value: number | string, place: string): number {
  const [, amount, unit] = /^(\d*\.?\d+)\s*([a-z]*)$/i.exec(String(value).trim()) ?? [];
  const milliseconds = Number(amount) * (TIME_UNITS.get(unit?.toLowerCase()) ?? Number.NaN);
  if (milliseconds > 0 && Number.isFinite(milliseconds)) return milliseconds;
  throw new InputError(
    `${place}: ${JSON.stringify(value)} is not a length of time, such as 500ms, 30s, 10m or 8h`,
  );
}

/** In bytes; K, M, G and T are powers of 1,024. */
export function parseSize(value: number | string, place: string): number {
  const [, amount, unit = ""] = /^(\d*\.?\d+)\s*(?:([KMGT])i?)?B?$/i.exec(String(value).trim()) ?? [];
  const bytes = Math.floor(
    Number(amount) * 1024 ** (unit === "" ? 0 : 1 + "KMGT".indexOf(unit.toUpperCase())),
  );
  if (bytes > 0 && Number.isFinite(bytes)) return bytes;
  throw new InputError(`${place}: ${JSON.stringify(value)} is not a size, such as 512M or 2G`);
}

/** A length of time from now, or the next time that the local clock shows HH:MM. */
export function parseDeadline(
  value: number | string | Date,
  place: string,
  now: number = Date.now(),
): number {
  if (value instanceof Date) return value.getTime();
  const clock = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(String(value));
  if (clock === null) return now + parseDuration(value, place);
  const next = new Date(now);
  if (next.setHours(Number(clock[1]), Number(clock[2]), 0, 0) <= now) next.setDate(next.getDate() + 1);
  return next.getTime();
}

export function filesOf({
  gameFile = [],
  claimFiles = [],
}: GameOptions & { readonly claimFiles?: readonly string[] }): UserFiles {
  const games = [gameFile].flat();
  if (games.every((path) => typeof path === "string")) return { games, claims: claimFiles };
  throw new InputError("gameFile: expected the name of a file, or a list of names");
}

export function resourcesOf(options: WorkOptions): Resources {
  const { threads, memory } = options;
  if (
    threads !== undefined &&
    !(/^\d+$/.test(String(threads)) && Number(threads) >= 1 && Number(threads) <= MOST_THREADS)
  ) {
    throw new InputError(
      `--threads: ${JSON.stringify(threads)} is not a whole number from 1 to ${MOST_THREADS}`,
    );
  }
  return {
    threads: threads === undefined ? undefined : Number(threads),
    memoryBytes: memory === undefined ? undefined : parseSize(memory, "--memory"),
    files: filesOf(options),
  };
}

/** Checks the options too, so call it before anything is stored. */
export function budgetOf(
  options: SolverOptions & WorkOptions & { readonly until?: number | string | Date },
): Budget {
  const stray = options.without?.find((name) => !SHORTCUTS.includes(name as Shortcut));
  if (stray !== undefined)
    throw new InputError(`--without: ${JSON.stringify(stray)} is none of ${SHORTCUTS.join(", ")}`);
  const resources = resourcesOf(options);
  // Through Redis the budget caps each position as if it had a process to itself; a worker's own may cap it lower.
  const { threadBytes } = poolOptions(options.redis === undefined ? resources : { ...resources, threads: 1 });
  return {
    timeLimitMs:
      options.timeLimit === undefined ? undefined : parseDuration(options.timeLimit, "--time-limit"),
    memoryBytes: options.memory === undefined ? undefined : threadBytes,
    until: options.until === undefined ? undefined : parseDeadline(options.until, "--until"),
    noCache: options.cache === false || undefined,
    without: options.without?.length ? (options.without as Shortcut[]) : undefined,
  };
}
