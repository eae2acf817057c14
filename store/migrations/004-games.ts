const integer = (name: string, min: number, max: number, usual?: number | string): object => ({
  name,
  kind: "integer",
  min,
  max,
  default: usual,
});
const board = (side: number): object[] => [integer("rows", 1, side), integer("cols", 1, side)];
const power = (least: number): object[] => [integer("n", least, 1e9), integer("k", 1, 3999, 1)];

/** The games of format 3, with their forms as they then were. */
const GAMES: Readonly<Record<string, readonly object[][]>> = {
  graph: [],
  path: [power(0)],
  cycle: [power(1)],
  grid: [board(1e9)],
  king: [board(1e9)],
  queens: [[integer("n", 1, 64)]],
  petersen: [[integer("n", 3, 2048), integer("k", 1, 1024, 2)]],
  poset: [],
  cram: [board(1e9)],
  chomp: [board(1e4), [{ name: "shape", kind: "tuple", min: 1, max: 1e4 }]],
  nim: [[{ name: "heaps", kind: "tuple", min: 0, max: 2 ** 53 - 1 }]],
  superset: [[integer("n", 1, 4096), integer("k", 1, 4096, "n")]],
  hackenbush: [],
  wythoff: [[integer("a", 0, 1e9), integer("b", 0, 1e9)]],
  octal: [[{ name: "code", kind: "code" }, integer("n", 0, 2 ** 30)]],
  "trimino-row": [[integer("n", 0, 1e6), integer("first-index", 0, 1, 1)]],
  forest: [],
};

const ROWS: string[] = Object.entries(GAMES).map(
  ([name, forms]) =>
    `('${name}', '${name}', 'built-in', 'normal', '${JSON.stringify(forms)}', NULL, NULL, 0, 1)`,
);

// The view `positions` stands for the table of that name, in all SQL that was written for it.
const COLUMNS: string = `sort1, sort2, params, grundy, outcome, status, ruled_out, reason,
  worker_id, solver_version, run_id, seconds, nodes, used_cache, computed_at`;
const NEW_COLUMNS: string = COLUMNS.replace(/\w+/g, "new.$&");
const keyOf = (row: "old" | "new"): string =>
  `(SELECT key FROM games WHERE name = ${row}.family AND is_current AND convention = 'normal')`;
const IS_OLD_ROW: string = `(game, sort1, sort2, params) = (${keyOf("old")}, old.sort1, old.sort2, old.params)`;

/** Each value belongs to a game. A built-in game's key is its name, so no row is rewritten. docs/schema.md explains each column. */
export const games: string = `
CREATE TABLE games (
  key TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  convention TEXT NOT NULL,
  parameters TEXT NOT NULL,
  summary TEXT,
  file TEXT,
  swept_at INTEGER NOT NULL,
  is_current INTEGER NOT NULL,
  UNIQUE (name, fingerprint, convention)
) STRICT, WITHOUT ROWID;
INSERT INTO games VALUES ${ROWS.join(", ")};

ALTER TABLE verdicts ADD COLUMN games TEXT;

ALTER TABLE sequences ADD COLUMN game TEXT NOT NULL DEFAULT 'octal';
ALTER TABLE sequences ADD COLUMN params TEXT NOT NULL DEFAULT '{}';
ALTER TABLE sequences ADD COLUMN first INTEGER NOT NULL DEFAULT 0;
UPDATE sequences SET params = json_object('code', code);
ALTER TABLE sequence_chunks ADD COLUMN state BLOB;
ALTER TABLE sequence_proofs ADD COLUMN saltus INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sequence_proofs ADD COLUMN heaps INTEGER NOT NULL DEFAULT 0;
UPDATE sequence_proofs
SET heaps = 2 * (max(preperiod, 1) + period) + length(rtrim(substr(standard, instr(standard, '.') + 1), '0'));
ALTER TABLE periods ADD COLUMN shapes INTEGER;
ALTER TABLE periods ADD COLUMN reason TEXT;

ALTER TABLE positions RENAME TO results;
ALTER TABLE results RENAME COLUMN family TO game;
ALTER TABLE results ADD COLUMN genus TEXT;

CREATE VIEW positions AS
SELECT name AS family, ${COLUMNS} FROM games JOIN results ON game = key WHERE is_current AND convention = 'normal';

CREATE VIEW misere_positions AS
SELECT name AS family, ${COLUMNS}, genus FROM games JOIN results ON game = key WHERE is_current AND convention = 'misere';

CREATE TRIGGER insert_position INSTEAD OF INSERT ON positions BEGIN
  INSERT INTO results (game, ${COLUMNS}) VALUES (${keyOf("new")}, ${NEW_COLUMNS});
END;
CREATE TRIGGER update_position INSTEAD OF UPDATE ON positions BEGIN
  UPDATE results SET (game, ${COLUMNS}) = (${keyOf("new")}, ${NEW_COLUMNS}) WHERE ${IS_OLD_ROW};
END;
CREATE TRIGGER delete_position INSTEAD OF DELETE ON positions BEGIN
  DELETE FROM results WHERE ${IS_OLD_ROW};
END;
`;
