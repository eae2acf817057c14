import Database from "better-sqlite3";

export interface Listed {
  /** JSON, as in the store. */
  readonly params: string;
  readonly value: number;
  readonly line: number;
}

/** Another's table of values, held in a temporary file so that it may be of any length and in any order. */
export class ListedValues {
  private readonly scratch: Database.Database = new Database("").exec(
    `CREATE TABLE listed (params TEXT NOT NULL UNIQUE, value INTEGER NOT NULL, line INTEGER NOT NULL, met INTEGER);
     BEGIN`,
  );
  private readonly insert: Database.Statement = this.scratch.prepare(
    "INSERT INTO listed VALUES (?, ?, ?, NULL) ON CONFLICT DO NOTHING",
  );
  private readonly select: Database.Statement<[string], Listed> = this.scratch.prepare(
    "SELECT params, value, line FROM listed WHERE params = ?",
  );
  private readonly mark: Database.Statement = this.scratch.prepare(
    "UPDATE listed SET met = 1 WHERE params = ?",
  );

  /** Gives the earlier entry if the position was listed before. */
  add({ params, value, line }: Listed): Listed | undefined {
    return this.insert.run(params, value, line).changes > 0 ? undefined : this.select.get(params);
  }

  /** Looks a position up, and takes it out of `rest`. */
  take(params: string): Listed | undefined {
    const listed = this.select.get(params);
    if (listed) this.mark.run(params);
    return listed;
  }

  rest(): Iterable<Listed> {
    return this.scratch
      .prepare<[], Listed>("SELECT params, value, line FROM listed WHERE met IS NULL ORDER BY rowid")
      .iterate();
  }

  close(): void {
    this.scratch.close();
  }
}
