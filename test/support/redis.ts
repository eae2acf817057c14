import { mkdirSync, rmSync } from "node:fs";
import { Redis } from "ioredis";
import { freePort } from "../../bench/free-port.js";
import { afterwards } from "./clean-up.js";
import { tempFolder } from "./folders.js";
import { Running } from "./process.js";

export interface RedisOptions {
  /** Further arguments of redis-server, which override the defaults: ["--maxmemory", "8mb"]. */
  args?: readonly string[];
  password?: string;
}

export { freePort };

export function client(url: string): Redis {
  const redis = new Redis(url).on("error", () => {});
  afterwards(() => redis.disconnect());
  return redis;
}

/** A real redis-server, set up as the docs advise: append-only file on, no eviction. */
export class RedisServer {
  readonly url: string;
  readonly folder = tempFolder();
  process!: Running;

  constructor(
    readonly port: number,
    private readonly options: RedisOptions,
  ) {
    const login = options.password === undefined ? "" : `:${encodeURIComponent(options.password)}@`;
    this.url = `redis://${login}127.0.0.1:${port}`;
  }

  async start(): Promise<void> {
    const { args = [], password } = this.options;
    this.process = new Running("redis-server", [
      ...["--bind", "127.0.0.1", "--port", String(this.port), "--dir", this.folder],
      ...["--save", "", "--appendonly", "yes", "--maxmemory-policy", "noeviction"],
      ...(password === undefined ? [] : ["--requirepass", password]),
      ...args,
    ]);
    await this.process.line(/ready to accept connections/i);
  }

  async stop(): Promise<void> {
    await this.process.stop("SIGTERM");
  }

  async kill(): Promise<void> {
    await this.process.stop("SIGKILL");
  }

  /** Kills the server if it runs, and starts it on the same port. */
  async restart({ empty = false } = {}): Promise<void> {
    await this.kill();
    if (empty) {
      rmSync(this.folder, { recursive: true });
      mkdirSync(this.folder);
    }
    await this.start();
  }
}

export async function startRedis(options: RedisOptions = {}): Promise<RedisServer> {
  for (;;) {
    const server = new RedisServer(await freePort(), options);
    try {
      await server.start();
      return server;
    } catch (error) {
      // Another test may take the port between its choice and its use.
      if (!server.process.stdout.includes("Address already in use")) throw error;
    }
  }
}
