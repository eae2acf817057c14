import { existsSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import Database from "better-sqlite3";
import { expect } from "vitest";
import { graphsOfOrder } from "../../games/canon/enumerate.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import { plainGrundy } from "../../games/solvers/plain.js";
import { afterwards } from "../support/clean-up.js";
import { startNimber } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { eventually, type Running } from "../support/process.js";
import { type RedisServer, startRedis } from "../support/redis.js";

export const SWEEP = "sweep graph --order 1..6";

/** The table that an undisturbed run gives, by the plain solver: 208 graphs. */
export const EXPECTED = Object.fromEntries(
  [1, 2, 3, 4, 5, 6]
    .flatMap((order) => [...graphsOfOrder(order)])
    .map((graph) => [JSON.stringify({ graph: encodeGraph(graph) }), plainGrundy(graph)]),
);
export const KEYS = Object.keys(EXPECTED);

/** The environment in which a process's solver threads misbehave; see sabotage.mjs. */
export function sabotage(plan) {
  const preload = new URL("./sabotage.mjs", import.meta.url).href;
  return {
    env: { NODE_OPTIONS: `--import ${preload}`, SABOTAGE: JSON.stringify({ family: "graph", ...plan }) },
  };
}

export function query(path: string, sql: string) {
  const db = new Database(path, { fileMustExist: true });
  try {
    const statement = db.prepare<[], Record<string, never>>(sql);
    if (statement.reader) return statement.all();
    statement.run();
    return [];
  } finally {
    db.close();
  }
}

export function storedRows(path: string): number {
  if (!existsSync(path) || query(path, "PRAGMA user_version")[0].user_version === 0) return 0;
  return query(path, "SELECT count(*) AS rows FROM positions")[0].rows;
}

export function tableOf(path: string) {
  return Object.fromEntries(
    query(path, "SELECT params, grundy FROM positions").map((row) => [row.params, row.grundy]),
  );
}

export function expectWholeTable(path: string): void {
  expect(tableOf(path)).toEqual(EXPECTED);
  expect(storedRows(path)).toBe(KEYS.length);
  expect(query(path, "SELECT * FROM conflicts")).toEqual([]);
}

/** A loopback relay to our own Redis, whose connections can be cut. */
export class Link {
  up = true;
  url = "";
  private readonly sockets = new Set<Socket>();

  /** New connections go to `port`. */
  constructor(public port: number) {}

  static async to(port: number): Promise<Link> {
    const link = new Link(port);
    const server = createServer((near) => {
      if (!link.up) return void near.destroy();
      const far = connect(link.port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        link.sockets.add(from.setNoDelay());
        from.on("error", () => {}).on("close", () => link.sockets.delete(from) && to.destroy());
        from.pipe(to);
      }
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    link.url = `redis://127.0.0.1:${(server.address() as AddressInfo).port}`;
    afterwards(() => {
      link.cut();
      server.close();
    });
    return link;
  }

  cut(): void {
    this.up = false;
    for (const socket of this.sockets) socket.destroy();
  }
}

/** A Redis, two slowed workers and a coordinator, in the middle of a sweep. */
export class Cluster {
  readonly db = tempPath();
  workers: Running[] = [];
  coordinator!: Running;

  constructor(
    readonly redis: RedisServer,
    readonly link: Link,
    readonly plan,
    /** Whether the coordinator is `collect`, or the sweep itself. */
    readonly collects: boolean,
  ) {}

  static async start({ collects = false, on = {}, workers = 2 } = {}): Promise<Cluster> {
    const redis = await startRedis();
    const cluster = new Cluster(redis, await Link.to(redis.port), { delayMs: 25, on }, collects);
    cluster.workers = await Promise.all(Array.from({ length: workers }, () => cluster.startWorker()));
    if (collects) expect((await startNimber(`${SWEEP} --detach --db ${cluster.db}`).exited).code).toBe(0);
    cluster.startCoordinator();
    return cluster;
  }

  async startWorker(): Promise<Running> {
    const worker = startNimber(`worker --redis ${this.link.url} --threads 1 --lock 2s`, sabotage(this.plan));
    await worker.line("is ready");
    return worker;
  }

  startCoordinator(): void {
    this.coordinator = startNimber(
      `${this.collects ? "collect --once" : SWEEP} --db ${this.db} --redis ${this.link.url}`,
    );
  }

  async reach(rows: number): Promise<void> {
    await eventually(
      () => storedRows(this.db) >= rows,
      () => `${rows} rows: ${this.coordinator.stderr}`,
    );
  }

  async expectToFinish(): Promise<void> {
    const { code, stderr } = await this.coordinator.exited;
    expect(code, stderr).toBe(0);
    expectWholeTable(this.db);
  }
}
