import type { Params } from "../families/family.js";
import type { Solution, SolveContext } from "./context.js";
import { keptTable } from "./kept-table.js";

interface Sized {
  readonly bytes: number;
}

/** The tables of one game, by the values of the parameters that its rules have read. */
class Tables {
  owner: unknown;
  bytes: number = 0;
  readonly read: Set<string> = new Set();
  private readonly tables: Map<string, Sized> = new Map();

  take(params: Params): Sized | undefined {
    const table = this.tables.get(this.signature(params));
    this.tables.delete(this.signature(params));
    this.bytes -= table?.bytes ?? 0;
    return table;
  }

  keep(params: Params, table: Sized): void {
    this.tables.set(this.signature(params), table);
    this.bytes += table.bytes;
  }

  clear(): void {
    this.tables.clear();
    this.bytes = 0;
  }

  private signature(params: Params): string {
    return JSON.stringify([...this.read].map((name) => params[name]));
  }
}

/** Notes in `read` each parameter that is looked at. */
function watched<P extends Params>(params: P, read: Set<string>): P {
  const note = (name: string | symbol): unknown => typeof name !== "string" || read.add(name);
  return new Proxy(Object.freeze({ ...params }), {
    get: (target, name): unknown => note(name) && Reflect.get(target, name),
    getOwnPropertyDescriptor(target: P, name: string | symbol): PropertyDescriptor | undefined {
      note(name);
      return Reflect.getOwnPropertyDescriptor(target, name);
    },
  });
}

/**
 * Does `work` with the table that this game's earlier positions left on this thread. Rules get the parameters, so
 * a table serves two positions only if they agree in every parameter that the rules have ever read. To know
 * which those are, `work` must hand the rules the parameters that it is given.
 */
export function withKeptTable<
  P extends Params,
  Table extends Sized,
  Result extends Pick<Solution, "shortfall">,
>(
  game: object,
  kind: new () => Table,
  params: P,
  context: SolveContext,
  work: (table: Table, params: P, context: SolveContext) => Result,
): Result {
  const tables = keptTable(Tables, context.memoryBytes);
  if (tables.owner !== game) {
    tables.owner = game;
    tables.read.clear();
    tables.clear();
  }
  const kept = tables.take(params) as Table | undefined;
  if (tables.bytes > context.memoryBytes / 4) tables.clear();
  const [table, hadAllMemory, readBefore] = [
    kept ?? new kind(),
    !kept && tables.bytes === 0,
    tables.read.size,
  ];
  const memoryBytes = context.memoryBytes - tables.bytes;
  const result = work(table, watched(params, tables.read), { ...context, memoryBytes });
  const isFull = result.shortfall === "memory-limit";
  if (isFull || tables.read.size > readBefore) tables.clear();
  if (!isFull) tables.keep(params, table);
  return isFull && !hadAllMemory ? withKeptTable(game, kind, params, context, work) : result;
}
