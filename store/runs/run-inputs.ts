import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import Database from "better-sqlite3";
import type { PositionKey } from "../positions/position-key.js";
import type { Store } from "../store.js";

const CHUNK_CHARACTERS: number = 1 << 18;

/** Each line is prefixed with its order, to this width, so that sorting the text sorts by the table's key. */
const ORDER_DIGITS: number = 5;

/**
 * Holds a run's positions on disk, outside the store, until all of the input has been read and found good.
 * They come out once each and in the table's order: small graphs first, and every batch onto a few pages.
 */
export class Spool {
  // SQLite backs a database with no name by a temporary file that it has already unlinked.
  private readonly scratch: Database.Database = new Database("").exec(
    "CREATE TABLE lines (line TEXT); CREATE TABLE chunks (params BLOB)",
  );

  add(keys: readonly PositionKey[]): void {
    const lines = keys.map(({ sort1, params }) => String(sort1).padStart(ORDER_DIGITS, "0") + params);
    this.scratch.prepare("INSERT INTO lines SELECT value FROM json_each(?)").run(JSON.stringify(lines));
  }

  /** Ends the input. The digest only names the run: `moveInto` always stores the positions themselves. */
  finish(): { readonly digest: string; readonly count: number } {
    const hash = createHash("sha256");
    // better-sqlite3 forbids writing during a read unless told that they touch different tables.
    const insert = this.scratch.unsafeMode().prepare("INSERT INTO chunks VALUES (?)");
    let [count, text] = [0, ""];
    const flush = (): void => {
      hash.update(text);
      if (text !== "") insert.run(deflateRawSync(text.slice(0, -1), { level: 1 }));
      text = "";
    };
    const sorted = this.scratch.prepare<[], string>(
      `SELECT substr(line, ${ORDER_DIGITS + 1}) FROM lines GROUP BY line ORDER BY line`,
    );
    for (const line of sorted.pluck().iterate()) {
      count++;
      text += `${line}\n`;
      if (text.length >= CHUNK_CHARACTERS) flush();
    }
    flush();
    return { digest: hash.digest("hex"), count };
  }

  *lines(): Generator<string> {
    for (const params of this.chunks()) yield* linesOf(params);
  }

  moveInto(store: Store, runId: number): void {
    const insert = store.sql("REPLACE INTO run_inputs VALUES (?, ?, ?)");
    let chunk = 0;
    for (const params of this.chunks()) insert.run(runId, chunk++, params);
    this.close();
  }

  close(): void {
    this.scratch.close();
  }

  private *chunks(): Generator<Buffer> {
    const read = this.scratch.prepare<[number], Buffer>("SELECT params FROM chunks WHERE rowid = ?").pluck();
    for (let id = 1, chunk = read.get(id); chunk !== undefined; chunk = read.get(++id)) yield chunk;
  }
}

function linesOf(chunk: Buffer): string[] {
  return inflateRawSync(chunk).toString().split("\n");
}

/** The spooled `params` of a run. No statement stays open between chunks. */
export function* runInputs(store: Store, runId: number): Generator<string> {
  const read = store.sql<Buffer>("SELECT params FROM run_inputs WHERE run_id = ? AND chunk = ?").pluck();
  for (let chunk = 0; ; chunk++) {
    const params = read.get(runId, chunk);
    if (params === undefined) return;
    yield* linesOf(params);
  }
}
